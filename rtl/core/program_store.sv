// The writable instruction memory and exit table. Both are read within the cycle.
module program_store
  import core_pkg::*;
(
    input logic clk_i,

    input logic         write_code_i,
    input logic         write_exit_i,
    input pc_t          address_i,
    input instruction_t code_i,
    input exit_t        exit_i,

    input  pc_t          pc_i,
    output instruction_t instruction_o,
    input  logic         leave_i,       // look up an exit
    input  logic [Probes-1:0] zero_i,
    input  bits_t        scalar_i,
    input  bits_t        exponent_i,
    output row_t         row_o,
    output exit_t        exit_o
);
  instruction_t code_q[CodeWords];
  exit_t exits_q[ExitRows];
  conditions_t conditions;

  always_ff @(posedge clk_i) begin
    if (write_code_i) code_q[address_i] <= code_i;
    if (write_exit_i) exits_q[row_t'(address_i)] <= exit_i;
  end

  assign instruction_o = code_q[pc_i];
  // A block's rows all look at the same number, so the first speaks for them.
  assign conditions = {zero_i, exits_q[instruction_o.first_row].on_exponent ? exponent_i : scalar_i};

  // The first row that applies wins. A block's rows cover every case, so later blocks' are never reached.
  always_comb begin
    row_o = '0;
    if (leave_i) begin
      for (int row = ExitRows - 1; row >= 0; row--) begin
        if (row_t'(row) >= instruction_o.first_row && (conditions & exits_q[row].care) == exits_q[row].want)
          row_o = row_t'(row);
      end
    end
  end

  assign exit_o = exits_q[row_o];
endmodule
