// Montgomery by digits of four bits, with one more digit than it needs: R = 2^20. The host gives -1/n mod 16.
module digit_mont (
    input logic clk, reset, start,
    input logic [15:0] n, a, b,
    input logic [3:0] n_prime,
    output logic [15:0] result,
    output logic valid
);
  logic [3:0] digits[5];
  logic [2:0] step;
  logic [21:0] t, u;
  logic [3:0] q;

  assign u = t + digits[step] * b;
  assign q = u[3:0] * n_prime;
  assign result = 16'(t >= n ? t - n : t);

  always_ff @(posedge clk) begin
    valid <= !reset && step == 4;
    if (reset) step <= 5;
    else if (start) begin
      for (int i = 0; i < 5; i++) digits[i] <= 4'(a >> 4 * i);
      {step, t} <= '0;
    end else if (step < 5) begin
      t <= (u + q * n) >> 4;
      step <= step + 1;
    end
  end
endmodule
