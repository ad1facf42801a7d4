// Any unit of a core for GF(2^m), on either machine. It is of the first kind that is set, or else an empty place.
//
// The macros MULTIPLIER and DIGIT give the multiplier and its digit, and SQUARER is 1 if the adder squares too.
module binary_unit #(
    parameter  int Width      = 256,
    parameter  bit Adds       = 1'b0,
    parameter  bit Multiplies = 1'b0,
    parameter  bit Divides    = 1'b0,
    localparam int CountBits  = field_pkg::count_bits(Width)
) (
    // Each kind leaves some of these unread.
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic                 square_i,
    input  logic [CountBits-1:0] n_i,       // the degree m, at most Width
    input  logic [    Width-1:0] g_i,       // the polynomial, whose top term may be left out
    input  logic [    Width-1:0] x_i,
    input  logic [    Width-1:0] y_i,
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o
);
  logic [Width:0] p;
  /* verilator lint_on UNUSEDSIGNAL */

  assign p = {1'b0, g_i} | (Width + 1)'(1) << n_i;

  if (Adds) begin : g_add
    assign busy_o = 1'b0;
    binary_adder #(.Width(Width), .Squarer(1'(`SQUARER))) u_add (.p_i(p), .*);
  end else if (Multiplies) begin : g_mul
    `MULTIPLIER #(.Width(Width), .Digit(`DIGIT)) u_mul (.p_i(p), .*);
  end else if (Divides) begin : g_div
    div_binary #(.Width(Width)) u_div (.p_i(p), .*);
  end else begin : g_none
    assign {busy_o, done_o, result_o} = '0;
  end
endmodule
