// A student's multiplier for 8 bits, in one cycle. With +wrong it drops the product's top bit.
module dut (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       start_i,
    input  logic [7:0] p_i,
    input  logic [7:0] x_i,
    input  logic [7:0] y_i,
    output logic       done_o,
    output logic [7:0] result_o
);
  logic [15:0] product;

  assign product = 16'(x_i) * 16'(y_i) & ($test$plusargs("wrong") ? 16'h7fff : 16'hffff);

  always_ff @(posedge clk_i) begin
    done_o   <= rst_ni && start_i;
    result_o <= 8'(product % 16'(p_i));
  end
endmodule
