// A writable instruction memory and exit table, so that one model runs any program. An exported core has a ROM
// of the same name and ports instead. The sequencer registers both addresses and both outputs.
module lean_store
  import lean_pkg::*;
(
    input logic clk_i,

    input logic         write_code_i,
    input logic         write_exit_i,
    input pc_t          address_i,
    input instruction_t code_i,
    input exit_t        exit_i,

    input  pc_t          pc_i,
    output instruction_t instruction_o,
    input  row_t         row_i,
    output exit_t        exit_o
);
  instruction_t code_q[CodeWords];
  exit_t exits_q[ExitRows];

  always_ff @(posedge clk_i) begin
    if (write_code_i) code_q[address_i] <= code_i;
    if (write_exit_i) exits_q[row_t'(address_i)] <= exit_i;
  end

  assign instruction_o = code_q[pc_i];
  assign exit_o = exits_q[row_i];
endmodule
