// Ready and valid on both sides. The product is reduced by restoring division.
module mul_stream #(parameter int DW = 16) (
    input logic aclk, aresetn,
    input logic s_valid,
    output logic s_ready,
    input logic [DW-1:0] s_a, s_b, s_mod,
    output logic m_valid,
    input logic m_ready,
    output logic [DW-1:0] m_data
);
  logic [DW-1:0] low, modulus;
  logic [DW:0] shifted;
  logic [11:0] left;

  assign s_ready = left == 0 && !m_valid;
  assign shifted = {m_data, low[DW-1]};

  always_ff @(posedge aclk)
    if (!aresetn) {left, m_valid} <= '0;
    else if (s_valid && s_ready) begin
      {m_data, low} <= s_a * s_b;
      modulus <= s_mod;
      left <= DW;
    end else if (left != 0) begin
      m_data <= DW'(shifted >= modulus ? shifted - modulus : shifted);
      low <= low << 1;
      left <= left - 1;
      m_valid <= left == 1;
    end else if (m_ready) m_valid <= 1'b0;
endmodule
