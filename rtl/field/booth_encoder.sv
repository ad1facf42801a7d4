// Recodes one window of the multiplier as a signed digit of radix 2^Bits.
//
// The window is Bits new bits above one bit shared with the window below. Its value is those bits
// in two's complement, plus the shared one. Example, Bits = 2: 101 is -2 + 1 = -1.
module booth_encoder #(
    parameter int Bits = 2
) (
    input  logic [  Bits:0] window_i,
    output logic [Bits-1:0] magnitude_o,  // 0 to 2^(Bits-1)
    output logic            negative_o
);
  logic [Bits-1:0] folded;

  assign negative_o = window_i[Bits];
  // Inverting a window negates its digit, so one small table serves both signs.
  assign folded = negative_o ? ~window_i[Bits-1:0] : window_i[Bits-1:0];
  assign magnitude_o = (folded >> 1) + Bits'(folded[0]);
endmodule
