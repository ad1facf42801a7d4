// Montgomery, while enable stays high. It has no width parameter, and the result's top two bits are not part of it.
module monpro (
    input pclk, input resetn, input enable,
    input [15:0] A, input [15:0] B, input [15:0] M,
    output [17:0] P, output finished
);
  reg [4:0] count;
  reg [17:0] t;
  wire [17:0] added = t + (A[count[3:0]] ? B : 16'd0);

  always @(posedge pclk)
    if (!resetn || !enable) begin
      count <= 0;
      t <= 0;
    end else if (count < 16) begin
      t <= (added + (added[0] ? M : 16'd0)) >> 1;
      count <= count + 1;
    end

  wire [16:0] reduced = t[16:0] - M;
  assign P = {2'b10, t >= M ? reduced[15:0] : t[15:0]};
  assign finished = count == 16;
endmodule
