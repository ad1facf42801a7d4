// Interleaved, from the top bit. The operands are stored, and done is one pulse.
module modmul #(parameter int N = 16) (
    input logic clk, rst_n, start,
    input logic [N-1:0] a, b, m,
    output logic [N-1:0] z,
    output logic done
);
  logic [N-1:0] a_q, b_q, m_q;
  logic [$clog2(N+1)-1:0] left;
  logic [N:0] doubled, sum;

  always_comb begin
    doubled = {z, 1'b0};
    if (doubled >= m_q) doubled -= m_q;
    sum = doubled + (b_q[N-1] ? a_q : '0);
    if (sum >= m_q) sum -= m_q;
  end

  always_ff @(posedge clk) begin
    done <= left == 1;
    if (!rst_n) begin
      left <= '0;
      done <= 1'b0;
    end else if (start) begin
      {a_q, b_q, m_q} <= {a, b, m};
      z <= '0;
      left <= N;
    end else if (left != 0) begin
      z <= sum[N-1:0];
      b_q <= b_q << 1;
      left <= left - 1'b1;
    end
  end
endmodule
