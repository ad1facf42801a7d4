// Baldwin's Montgomery multiplier behind an AXI4-Lite slave. Its operands cannot be read back.
//
//   LENGTH, P (once)    X, Y, START    wait    RESULT
//
// The multiplier leaves its result below 2p. One subtraction here spares the processor a pass over every product.
module axi_multiplier
  import axi_pkg::*;
  import register_map_pkg::*;
#(
    parameter int Width      = 256,
    parameter bit GateClocks = 1'b0
) (
    input  logic      clk_i,
    input  logic      rst_ni,
    input  request_t  request_i,
    output response_t response_o,
    output logic      irq_o,
    output logic      busy_o
);
  localparam int CountBits = field_pkg::count_bits(Width);

  access_t access;
  logic [CountBits-1:0] n_q;
  logic [Width-1:0] p, x, y, reduced_q;
  logic [Width:0] product;
  logic clk, running, finishing, done_q, writes, clears;
  logic sets_length, sets_p, sets_x, sets_y, starts, reads_result;
  int index;

  assign busy_o       = running || finishing;
  assign index        = word_of(access.offset, MultiplierPWords);

  assign writes       = access.write && !busy_o;
  assign sets_length  = writes && is_at(access.offset, MultiplierLength) && access.data <= Width;
  assign sets_p       = writes && is_at(access.offset, MultiplierP, MultiplierPWords);
  assign sets_x       = writes && is_at(access.offset, MultiplierX, MultiplierXWords);
  assign sets_y       = writes && is_at(access.offset, MultiplierY, MultiplierYWords);
  assign starts       = writes && is_at(access.offset, MultiplierStart);
  assign reads_result = access.read && is_at(access.offset, MultiplierResult, MultiplierResultWords) && done_q;
  assign clears       = sets_length || !rst_ni;

  axi_slave #(.GateClocks(GateClocks)) u_slave (
      .clk_i, .rst_ni, .request_i, .response_o, .irq_o, .clk_o(clk), .access_o(access),
      .allowed_i(|{sets_length, sets_p, sets_x, sets_y, starts, reads_result}),
      .wait_i(1'b0), .data_i(word_t'({32'b0, reduced_q} >> 32 * index)), .busy_i(busy_o), .done_i(done_q)
  );

  wide_register #(.Width(Width)) u_p (
      .clk_i(clk), .clear_i(clears), .write_i(sets_p), .index_i(index), .word_i(access.data), .value_o(p)
  );
  wide_register #(.Width(Width)) u_x (
      .clk_i(clk), .clear_i(clears), .write_i(sets_x), .index_i(index), .word_i(access.data), .value_o(x)
  );
  wide_register #(.Width(Width)) u_y (
      .clk_i(clk), .clear_i(clears), .write_i(sets_y), .index_i(index), .word_i(access.data), .value_o(y)
  );

  mul_mmm_lazy #(.Width(Width)) u_mul (
      .clk_i(clk), .rst_ni, .start_i(starts), .n_i(n_q), .p_i(p), .x_i({1'b0, x}), .y_i({1'b0, y}),
      .busy_o(running), .done_o(finishing), .result_o(product)
  );

  always_ff @(posedge clk) begin
    if (clears) n_q <= rst_ni ? CountBits'(access.data) : '0;
    if (finishing) reduced_q <= Width'(product < {1'b0, p} ? product : product - {1'b0, p});
    done_q <= !clears && !starts && (finishing || done_q);
  end
endmodule
