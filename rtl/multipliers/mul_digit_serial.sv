// The digit-serial multiplier for GF(2^m) (Morales-Sandoval 2009): x * y mod p in ceil(m/d) + 1 cycles.
//
// Values are polynomials in t, with bit i the coefficient of t^i. Adding is XOR, so nothing carries.
// Horner's rule on digits of d bits, top digit first: z = z * t^d + digit * x. Each of the two
// products is a chain of shift-and-reduce stages, so any d works with any polynomial.
module mul_digit_serial #(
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
  logic [Width-1:0] x_q, z_q, z_d, shifted, partial, sum;
  logic [Width-1:0] z_times[Digit+1], x_times[Digit+1];
  logic [Digit-1:0] digit;
  logic [$clog2(Width)-1:0] top;
  logic [31:0] top_digit_at;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(digits + 1'b1), .step_o(unused_step), .busy_o, .done_o
  );

  assign digits       = CountBits'((32'(n_i) + Digit - 1) / Digit);
  assign top_digit_at = (32'(digits) - 1) * Digit;
  assign digit        = y_q[top_digit_at+:Digit];
  assign top          = $clog2(Width)'(n_i - 1'b1);

  // The two chains: element j is the register times t^j. A stage shifts, and if that makes a term t^m,
  // adds p to cancel it. Example, p = 10011: 1010 shifts to 10100, and becomes 0111.
  // The simulator is told to keep the loops rolled only so that its model stays small.
  always_comb begin
    z_times[0] = z_q;
    x_times[0] = x_q;
    /* verilator unroll_disable */
    for (int j = 1; j <= Digit; j++) begin
      z_times[j] = Width'({z_times[j-1], 1'b0} ^ (z_times[j-1][top] ? p_i : '0));
      x_times[j] = Width'({x_times[j-1], 1'b0} ^ (x_times[j-1][top] ? p_i : '0));
    end
  end

  // digit * x is the sum of x * t^j over the digit's set bits j.
  always_comb begin
    partial = '0;
    /* verilator unroll_disable */
    for (int j = 0; j < Digit; j++) partial ^= digit[j] ? x_times[j] : '0;
  end

  assign shifted = z_times[Digit];
  assign sum     = shifted ^ partial;

  assign y_d     = y_q << Digit;
  assign z_d     = sum;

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
