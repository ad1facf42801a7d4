// The modular adder/subtractor behind a result register, so that it hands over like any other unit.
// Its latency is one cycle.
module add_unit #(
    parameter int Width = 256
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic             start_i,
    input  logic             subtract_i,
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] x_i,
    input  logic [Width-1:0] y_i,
    output logic             done_o,
    output logic [Width-1:0] result_o
);
  logic [Width-1:0] sum, sum_q;

  mod_add_sub #(.Width(Width)) u_add (.p_i, .a_i(x_i), .b_i(y_i), .subtract_i, .result_o(sum));

  always_ff @(posedge clk_i) begin
    done_o <= rst_ni && start_i;
    if (start_i) sum_q <= sum;
  end

  assign result_o = sum_q;
endmodule
