// From the low bit, for as long as the multiplier has ones. READY is high while it waits. The ports are not ANSI.
module MODMULT (MPAND, MPLIER, MODULUS, PRODUCT, CLK, DS, RESET, READY);
  parameter MPWID = 16;
  input [MPWID-1:0] MPAND, MPLIER, MODULUS;
  output [MPWID-1:0] PRODUCT;
  input CLK, DS, RESET;
  output READY;

  reg READY;
  reg [MPWID-1:0] PRODUCT, addend, rest;

  function [MPWID-1:0] add;
    input [MPWID:0] u, v, m;
    add = u + v >= m ? u + v - m : u + v;
  endfunction

  always @(posedge CLK or posedge RESET)
    if (RESET) READY <= #1 1;
    else if (READY) begin
      if (DS) {READY, PRODUCT, addend, rest} <= #1 {1'b0, {MPWID{1'b0}}, MPAND, MPLIER};
    end else if (rest == 0) READY <= #1 1;
    else begin
      if (rest[0]) PRODUCT <= #1 add(PRODUCT, addend, MODULUS);
      addend <= #1 add(addend, addend, MODULUS);
      rest <= #1 rest >> 1;
    end
endmodule
