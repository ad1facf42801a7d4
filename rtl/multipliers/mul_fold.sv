// For p = 2^n - c with a small c (Crandall 1992): x * y mod p in ceil(n/18) + 6 cycles.
//
// 2^n is c modulo p, so t = high * 2^n + low folds to low + c * high. After two folds t < 2^n + c^2, which is below 2p
// if (c + 1)^2 <= 2^n. Example, p = 251 and c = 5: 24600 = 96 * 256 + 24 folds to 504, and that to 248 + 5 = 253.
//
// Synthesis ties p_i to one prime. Then c * high is a shifted copy of high for each bit that is set in c.
module mul_fold #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // the length of p, at most Width
    input  logic [    Width-1:0] p_i,       // with c below 2^33; held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  localparam int SmallBits = Width < 66 ? (Width + 1) / 2 : 33;

  typedef logic [Width+SmallBits-1:0] folded_t;

  logic [2*Width-1:0] t;
  logic [Width-1:0] low_bits, low, high;
  logic [SmallBits-1:0] c;
  folded_t reduced;
  logic unused_first;

  assign low_bits = ~({Width{1'b1}} << n_i);
  assign c        = -p_i[SmallBits-1:0] & low_bits[SmallBits-1:0];
  assign low      = t[Width-1:0] & low_bits;
  assign high     = Width'(t >> n_i);

  always_comb begin
    reduced = folded_t'(low);
    for (int k = 0; k < SmallBits; k++) if (c[k]) reduced += folded_t'(high) << k;
  end

  reduce_twice #(.Width(Width)) u_steps (.t_o(t), .first_o(unused_first), .reduced_i((2 * Width)'(reduced)), .*);
endmodule
