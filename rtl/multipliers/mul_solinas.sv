// For primes that are a few powers of a word (Solinas 1999), as NIST's are: x * y mod p in ceil(n/18) + 6 cycles.
//
// Reducing needs no multiplier: the high words of t are added to, and taken from, the low ones. That leaves a few bits
// above 2^n, and a second pass through the same adders folds those in.
//
// The wiring is different for each prime, and n picks it. Synthesis ties n, so that only one is built.
module mul_solinas #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // the length of one of the primes below, at most Width
    input  logic [    Width-1:0] p_i,       // that prime; held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  // The parameters of solinas_sum.
  typedef struct packed {int word, words, plus, minus, bias;} prime_t;

  localparam int Count = 11;
  localparam prime_t Primes[Count] = '{
      '{2, 2, 'b10, 'b01, 1},                  // 13 = 2^4 - 2^2 + 1
      '{5, 1, 'b1, 'b0, 0},                    // 31 = 2^5 - 1
      '{2, 4, 'b11, 'b00, 0},                  // 251 = 2^8 - 2^2 - 1
      '{4, 4, 'b11, 'b00, 0},                  // 2^16 - 2^4 - 1
      '{2, 16, 'b11, 'b00, 0},                 // 2^32 - 2^2 - 1
      '{64, 3, 'b11, 'b00, 0},                 // P-192: 2^192 - 2^64 - 1
      '{32, 7, 'b1000, 'b0001, 1},             // P-224: 2^224 - 2^96 + 1
      '{32, 8, 'b1000_0001, 'b0100_1000, 5},   // P-256: 2^256 - 2^224 + 2^192 + 2^96 - 1
      '{32, 12, 'b1_1001, 'b0_0010, 1},        // P-384: 2^384 - 2^128 - 2^96 + 2^32 - 1
      '{224, 2, 'b11, 'b00, 0},                // Curve448: 2^448 - 2^224 - 1
      '{521, 1, 'b1, 'b0, 0}                   // P-521: 2^521 - 1
  };

  typedef logic [Width+3:0] total_t;

  logic [2*Width-1:0] t;
  total_t added, taken, reduced, each_added[Count], each_taken[Count], each_reduced[Count];
  logic first;

  for (genvar k = 0; k < Count; k++) begin : g_prime
    localparam prime_t Prime = Primes[k];
    localparam int Bits = Prime.word * Prime.words;

    if (Bits <= Width) begin : g_fits
      logic [Bits+3:0] plus, minus, rest;
      solinas_sum #(
          .Word(Prime.word), .Words(Prime.words), .Plus(Prime.plus), .Minus(Prime.minus), .Bias(Prime.bias)
      ) u_sum (
          .enable_i(n_i == CountBits'(Bits)), .biased_i(first), .t_i(t[2*Bits-1:0]),
          .added_o(plus), .taken_o(minus), .reduced_o(rest)
      );
      assign each_added[k] = total_t'(plus);
      assign each_taken[k] = total_t'(minus);
      assign each_reduced[k] = total_t'(rest);
    end else begin : g_too_long
      assign each_added[k] = '0;
      assign each_taken[k] = '0;
      assign each_reduced[k] = '0;
    end
  end

  always_comb begin
    {added, taken, reduced} = '0;
    for (int k = 0; k < Count; k++) begin
      added |= each_added[k];
      taken |= each_taken[k];
      reduced |= each_reduced[k];
    end
  end

  // Above the longest prime that fits, t is zero. The two sums are only shown: one tree makes their difference.
  logic unused_top;
  assign unused_top = ^{t, added, taken};

  reduce_twice #(.Width(Width)) u_steps (.t_o(t), .first_o(first), .reduced_i((2 * Width)'(reduced)), .*);
endmodule
