// R4CSA, radix-4 Montgomery in carry-save form: x * y / 4^d mod p in d + 3 cycles, d = floor(n/2) + 1.
//
// Each of d steps adds a Booth digit of y times x, adds the multiple q * p that clears the two low
// bits, and divides by 4. The digit is -2 to 2 and q is -2 to 1, so no multiple needs an adder.
// No carry travels in the loop, because z is kept in pieces: z = s + c + spill - bias.
//
// A pair cannot be shifted right if it may be negative, so nothing here is. With bias = 2^(n+1), the
// multiple of x brings one bias and that of p two. With z's own that is four, and a quarter is one again.
//
// z ends between -2p/3 and 5p/6. The one real adder sums the pieces, then adds p if z is negative.
module mul_r4csa #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // odd; held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  localparam int Wide = Width + 4;
  typedef logic [Wide-1:0] wide_t;

  logic [CountBits-1:0] step, digits;
  logic [Width-1:0] x_q;
  logic [Width:0] y_q, total;
  logic [Width+1:0] s_q, c_q, s_d, c_d;
  wide_t bias, below_bias, x_multiple, x_term, minus_p, p_term;
  wide_t added_s, added_carries, added_c, cleared_s, cleared_c;
  logic [1:0] magnitude, low, q;
  logic spill_q, spill_d, looping, resolving, correcting, subtract, negative;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(digits + CountBits'(3)), .step_o(step), .busy_o, .done_o
  );

  assign digits     = (n_i >> 1) + 1'b1;
  assign looping    = busy_o && step <= digits;
  assign resolving  = busy_o && step == digits + CountBits'(1);
  assign correcting = busy_o && step == digits + CountBits'(2);
  assign below_bias = ~({Wide{1'b1}} << (n_i + 1'b1));
  assign bias       = wide_t'(2) << n_i;

  // bias + digit * x. Inverting v gives bias - v - 1, and the missing 1 takes the empty lowest carry.
  booth_encoder #(.Bits(2)) u_booth (.window_i(y_q[2:0]), .magnitude_o(magnitude), .negative_o(subtract));
  assign x_multiple = (magnitude[0] ? wide_t'(x_q) : '0) | (magnitude[1] ? wide_t'(x_q) << 1 : '0);
  assign x_term     = subtract ? x_multiple ^ below_bias : x_multiple | bias;
  carry_save_add #(.Width(Wide)) u_add (
      .mask_i('1), .a_i(wide_t'(s_q)), .b_i(wide_t'(c_q)), .c_i(x_term), .sum_o(added_s), .carry_o(added_carries)
  );
  assign added_c = added_carries | wide_t'(subtract);

  // q = -low / p mod 4, in two's complement. An odd p is its own inverse mod 4, where it is 1 or -1.
  assign low     = added_s[1:0] + added_c[1:0] + {1'b0, spill_q};
  assign q       = p_i[1] ? low : -low;

  // 2 * bias + q * p. -p is ~p + 1. As p is odd, ~p ends in 0, and the 1 carries nowhere.
  assign minus_p = ~wide_t'(p_i) | wide_t'(1);
  always_comb begin
    unique case (q)
      2'b00: p_term = bias << 1;
      2'b01: p_term = bias << 1 | wide_t'(p_i);
      2'b10: p_term = (minus_p & below_bias) << 1;
      2'b11: p_term = minus_p & (bias | below_bias);
    endcase
  end
  carry_save_add #(.Width(Wide)) u_clear (
      .mask_i('1), .a_i(added_s), .b_i(added_c), .c_i(p_term), .sum_o(cleared_s), .carry_o(cleared_c)
  );

  // The bits that are shifted out total 0 or 4, with the old spill. A 4 spills into the next step as 1.
  assign s_d     = (Width + 2)'(cleared_s >> 2);
  assign c_d     = (Width + 2)'(cleared_c >> 2);
  assign spill_d = cleared_s[1:0] != '0 || cleared_c[1:0] != '0;

  // Keeping n + 1 bits drops the bias, and leaves z in two's complement.
  assign total    = (s_q[Width:0] + c_q[Width:0] + (Width + 1)'(spill_q)) & below_bias[Width:0];
  assign negative = |(s_q[Width:0] & bias[Width+1:1]);

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q     <= x_i;
      y_q     <= {y_i, 1'b0};
      s_q     <= bias[Width+1:0];
      c_q     <= '0;
      spill_q <= 1'b0;
    end else if (looping) begin
      y_q     <= y_q >> 2;
      s_q     <= s_d;
      c_q     <= c_d;
      spill_q <= spill_d;
    end else if (resolving || (correcting && negative)) begin
      s_q     <= {1'b0, total};
      c_q     <= {2'b0, p_i};  // so the correction needs no multiplexer before the adder
      spill_q <= 1'b0;
    end
  end

  assign result_o = s_q[Width-1:0];
endmodule
