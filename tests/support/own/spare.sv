// Montgomery with R = 2^W. Every port has a spare bit, and o_finish stays high until the next start.
module Montgomery #(parameter W = 16) (
    input i_clk, input i_rst, input i_start,
    input [W:0] i_n, input [W:0] i_a, input [W:0] i_b,
    output [W:0] o_m, output logic o_finish
);
  logic [W+1:0] m_r, m_w;
  logic [15:0] count_r;
  logic running_r;

  always_comb begin
    m_w = m_r;
    if (i_a[count_r]) m_w = m_w + i_b;
    if (m_w[0]) m_w = m_w + i_n;
    m_w = m_w >> 1;
  end

  assign o_m = m_r >= i_n ? m_r - i_n : m_r;

  always_ff @(posedge i_clk or posedge i_rst)
    if (i_rst) {m_r, count_r, running_r, o_finish} <= '0;
    else if (i_start) begin
      {m_r, count_r, o_finish} <= '0;
      running_r <= 1;
    end else if (running_r) begin
      m_r <= m_w;
      count_r <= count_r + 1;
      if (count_r == W - 1) {running_r, o_finish} <= 2'b01;
    end
endmodule
