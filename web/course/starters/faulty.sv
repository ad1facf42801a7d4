// z = x * y mod p, from the lowest bit of y up.
// It has three faults.
module shift_add #(
    parameter int N = 8
) (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  logic [N-1:0] p,
    input  logic [N-1:0] x,
    input  logic [N-1:0] y,
    output logic         done,
    output logic [N-1:0] z
);
  logic [N-1:0] a;  // x * 2^i mod p, after i steps
  logic [N-1:0] b;  // the bits of y that are left
  logic busy;
  logic [N:0] sum;
  logic [N-1:0] doubled;

  assign sum = z + (b[0] ? a : 0);
  assign doubled = a + a;

  always_ff @(posedge clk) begin
    if (rst) begin
      busy <= 0;
      done <= 0;
      z <= 0;
    end else if (start) begin
      busy <= 1;
      done <= 0;
      a <= x;
      b <= y;
    end else begin
      done <= busy && b == 0;
      if (busy) begin
        busy <= b != 0;
        z <= sum > p ? sum - p : sum;
        a <= doubled >= p ? doubled - p : doubled;
        b <= b >> 1;
      end
    end
  end
endmodule
