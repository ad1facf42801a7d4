// The digit-serial multiplier for one polynomial (Morales-Sandoval 2009): x * y mod p in ceil(m/d) + 1 cycles.
//
// Write p as t^m + g, so that t^m = g in the field. Shifting z up by a digit pushes d bits out at the top, and those
// times g come back in at the bottom: the reduction is one step, not d. Synthesis ties n_i and p_i to constants, which
// leaves of that second multiplier only a few XOR gates for each bit of the digit.
// Example, p = 10011, d = 2: 1010 shifts to 10 1000, and 10 times 11 is 110, so it becomes 1110.
module mul_digit_fixed #(
    parameter  int Width     = 256,
    parameter  int Digit     = 4,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // the degree m, at most Width
    input  logic [      Width:0] p_i,       // the polynomial, with its top term; held until done_o
    input  logic [    Width-1:0] x_i,       // of degree below m; read only at the start
    input  logic [    Width-1:0] y_i,       // of degree below m; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  localparam int Padded = (Width + Digit - 1) / Digit * Digit;

  logic [CountBits-1:0] unused_step, digits;
  logic [Padded-1:0] y_q, y_d;
  logic [Width-1:0] x_q, z_q, z_d, mask, g, kept, folded, partial;
  logic [Width+Digit-1:0] shifted;
  logic [Digit-1:0] digit, overflow;
  logic [$clog2(Width)-1:0] top;
  logic [31:0] digit_at;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(digits + 1'b1), .step_o(unused_step), .busy_o, .done_o
  );

  assign digits   = CountBits'((32'(n_i) + Digit - 1) / Digit);
  assign digit_at = (32'(digits) - 1) * Digit;
  assign digit    = y_q[digit_at+:Digit];
  assign top      = $clog2(Width)'(n_i - 1'b1);
  assign mask     = ~({Width{1'b1}} << n_i);
  assign g        = p_i[Width-1:0] & mask;

  assign shifted  = {z_q, {Digit{1'b0}}};
  assign overflow = Digit'(shifted >> n_i);
  assign kept     = shifted[Width-1:0] & mask;

  parallel_multiplier #(.Width(Width), .Digit(Digit)) u_fold (
      .top_i(top), .p_i, .digit_i(overflow), .x_i(g), .product_o(folded)
  );
  parallel_multiplier #(.Width(Width), .Digit(Digit)) u_partial (
      .top_i(top), .p_i, .digit_i(digit), .x_i(x_q), .product_o(partial)
  );

  assign z_d = kept ^ folded ^ partial;
  assign y_d = y_q << Digit;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= x_i;
      y_q <= Padded'(y_i);
      z_q <= '0;
    end else if (busy_o) begin
      y_q <= y_d;
      z_q <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
