// Montgomery with R = 2^(N+2) and no last subtraction, so operands and result are below 2p.
module walter #(parameter int N = 16) (
    input logic clk_i, rst_ni, req_i,
    input logic [N-1:0] mod_i,
    input logic [N:0] a_i, b_i,
    output logic [N:0] res_o,
    output logic ack_o
);
  logic [N+1:0] a_q, t_q;
  logic [N+2:0] token_q, sum;

  assign sum = t_q + (a_q[0] ? b_i : '0);
  assign res_o = t_q[N:0];
  assign ack_o = token_q[N+2];

  always_ff @(posedge clk_i) begin
    token_q <= rst_ni ? {token_q[N+1:0], req_i} : '0;
    a_q <= req_i ? {1'b0, a_i} : a_q >> 1;
    if (req_i) t_q <= '0;
    else if (|token_q[N+1:0]) t_q <= (sum + (sum[0] ? mod_i : '0)) >> 1;
  end
endmodule
