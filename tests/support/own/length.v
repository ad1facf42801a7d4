// Montgomery, for as many steps as len says. The result is caught on a clock that the design makes itself.
module mont_mult (
    input clk, rstn, md_start,
    input [7:0] len,
    input [31:0] num_1, num_2, modulus,
    output reg md_end,
    output reg [31:0] mm_out
);
  reg [33:0] s;
  reg [7:0] i;
  reg active;
  wire [33:0] u = s + (num_1[i[4:0]] ? num_2 : 0);
  wire [33:0] v = u[0] ? u + modulus : u;

  always @(posedge clk or negedge rstn)
    if (!rstn) {s, i, active, md_end} <= 0;
    else if (md_start) {s, i, active, md_end} <= 2'b10;
    else begin
      md_end <= active && i == len;
      if (i == len) active <= 0;
      else if (active) {s, i} <= {v >> 1, i + 8'd1};
    end

  always @(posedge md_end) mm_out <= s < modulus ? s : s - modulus;
endmodule
