// z = x * y mod p, from the top bit of y down.
module my_multiplier #(
    parameter int N = 8  // bits in p, x and y
) (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,  // high for one cycle
    input  logic [N-1:0] p,      // held until done
    input  logic [N-1:0] x,      // below p
    input  logic [N-1:0] y,      // below p
    output logic         done,   // high for one cycle
    output logic [N-1:0] z
);
  logic [$clog2(N)-1:0] i;  // the bit of y in hand
  logic busy;
  logic [N-1:0] z_next;

  // To write: make z_next equal (2z + y[i] * x) mod p.
  always_comb begin
    z_next = z;
  end

  always_ff @(posedge clk) begin
    if (rst) begin
      busy <= 0;
      done <= 0;
    end else if (start) begin
      busy <= 1;
      done <= 0;
      i <= N - 1;
      z <= 0;
    end else begin
      done <= busy && i == 0;
      if (busy) begin
        busy <= i != 0;
        i <= i - 1;
        z <= z_next;
      end
    end
  end
endmodule
