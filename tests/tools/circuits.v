// Small circuits that use every kind of cell. The test pulses the inputs high1, high2, low1 and low2 by themselves.

module selects (
    input clk,
    input [11:0] a, input [69:0] wide, input [2:0] s, input signed [4:0] at,
    output [3:0] up, down, signed_at, ascending, offset,
    output one, output [8:0] far, output [27:0] repeated, output [2:0] unknown,
    output reg [11:0] written, chosen, one_hot, wild,
    output reg [3:0] rom, ones
);
  wire [0:11] reversed = a;
  wire [15:4] raised = a;
  assign up = a[s+:4], down = a[s+4-:4], signed_at = a[at+:4];
  assign ascending = reversed[s+:4], offset = raised[s+4+:4];
  assign one = a[s], far = wide[s*8+:9];
  assign repeated = {{5{a[11]}}, a[11:9], 3'b101, {2{a[1:0]}}, a[1], a[2], a[2], a[2], a[3], wide[69:62]};
  assign unknown = {s === 3'bx, s !== 3'b00x, s === 3'b0z0};

  integer i;
  always @* begin
    written = a;
    written[at+:3] = s;
    written[s] = at[0];
    case (s)
      0, 5: chosen = a;
      1: chosen = ~a;
      3: chosen = wide[11:0];
      6: chosen = 12'hA5A;
      default: chosen = at;
    endcase
    case (1'b1)
      s[0]: one_hot = a;
      s[1]: one_hot = wide[11:0];
      default: one_hot = 7;
    endcase
    casez (at)
      5'b1??0?: wild = a;
      5'b?1?1?: wild = 3;
      default:  casex (s) 3'b1x0: wild = 9; default: wild = ~a; endcase
    endcase
    case (s)
      0: rom = 3; 1: rom = 1; 2: rom = 4; 3: rom = 15; 4: rom = 5; 5: rom = 9; 6: rom = 2; 7: rom = 6;
    endcase
    ones = 0;
    for (i = 0; i < 12; i = i + 1) if (a[i]) ones = ones + 1;
  end
endmodule

module chains (input clk, input [7:0] a, b, input s, output [8:0] carry, output [7:0] gray, passed, output [3:0] gates);
  assign carry = {a & b | (a ^ b) & carry[7:0], s};
  assign gray = a ^ gray >> 1;
  assign passed = s ? {passed[6:0], b[0]} : ~a;
  nand (gates[0], a[0], a[1], b[0]);
  nor (gates[1], gates[0], b[1]);
  xnor (gates[2], gates[1], a[2]);
  not (gates[3], gates[2]);
endmodule

// With one rising clock, the simulator takes a shorter way.
module synchronous (
    input clk, high1, low1, en,
    input [7:0] a, b,
    output reg [7:0] first, second, kept, high, low, spared, loaded, self_reset, blocking, latched
);
  initial {first, second, self_reset, blocking} = 32'hC31E0000;
  reg [3:0] count = 0;
  reg clear = 0;
  always @(posedge clk) {first, second} <= {second ^ a, first};
  always @(posedge clk) if (en) kept <= a;
  always @(posedge clk or posedge high1) if (high1) high <= 8'h5A; else high <= high + a;
  always @(posedge clk or negedge low1)
    if (!low1) low <= 8'h81;
    else begin
      if (en) low <= low - b;
      spared <= a;
    end
  always @(posedge clk or posedge high1) if (high1) loaded <= a; else if (!en) loaded <= loaded + b;
  always @(posedge clk) {clear, count} <= {count == 5, count + 4'd1};
  always @(posedge clk or posedge clear) if (clear) self_reset <= 1; else self_reset <= self_reset + a;
  always @(posedge clk) begin
    blocking = blocking + a;
    if (blocking > b) blocking = blocking - b;
  end
  always @* if (count[1]) latched = a;
endmodule

module clocks (
    input clk, high1, low1, en, strobe,
    input [7:0] a, b,
    output reg [7:0] rising, falling, gated, strobed, slow, master, slave,
    output reg [7:0] falling_high, falling_low, falling_loaded, spared,
    output reg [2:0] ripple
);
  initial {rising, falling, gated, strobed, slow, ripple} = 0;
  reg open;
  always @* if (!clk) open = en;
  wire gated_clk = clk & open;
  always @(posedge clk) rising <= falling + a;
  always @(negedge clk) falling <= rising ^ b;
  always @(posedge gated_clk) gated <= gated + rising;
  always @(posedge strobe) strobed <= strobed + a;
  always @(posedge clk) ripple[0] <= ~ripple[0];
  always @(posedge ripple[0]) ripple[1] <= ~ripple[1];
  always @(posedge ripple[1]) ripple[2] <= ~ripple[2];
  always @(posedge ripple[2]) slow <= slow + rising;
  always @* if (!clk) master <= b;
  always @* if (clk) slave <= master;
  always @(negedge clk or posedge high1) if (high1) falling_high <= 3; else falling_high <= a;
  always @(negedge clk or negedge low1) if (!low1) falling_low <= 9; else if (en) {falling_low, spared} <= {a, b};
  always @(negedge clk or negedge low1) if (!low1) falling_loaded <= b; else falling_loaded <= a;
endmodule

module set_and_reset (input clk, high1, high2, low1, low2, en, input [3:0] a, output reg [3:0] high, low, part);
  always @(posedge clk or posedge high1 or posedge high2)
    if (high1) high <= 4'b0011;
    else if (high2) high <= 4'b0101;
    else high <= a;
  always @(negedge clk or negedge low1 or negedge low2)
    if (!low1) low <= 0;
    else if (!low2) low <= 15;
    else if (en) low <= a;
  always @(posedge clk or posedge high1) if (high1) part[1:0] <= 2; else part <= a;
endmodule

module latches (input clk, high1, low1, en, other, input [3:0] a, output reg [3:0] open, shut, cleared, preset, both, part);
  always @* if (en) open = a;
  always @* if (!other) shut = open + 1;
  always @* if (high1) cleared = 0; else if (en) cleared = a;
  always @* if (!low1) preset = 4'b1001; else if (!en) preset = a;
  always @* if (high1) both = 0; else if (!low1) both = 15;
  always @* if (en) part[1:0] = a[1:0]; else part[3:2] = a[3:2];
endmodule

module memories (
    input clk, en, high1,
    input [2:0] s, t, input [7:0] a, b,
    output [7:0] now, constant, shifted, cleared,
    output reg [7:0] later
);
  reg [7:0] ram[0:7], rom[2:9], line[0:2], file[0:3];
  integer i;
  initial for (i = 0; i < 8; i = i + 1) begin
    ram[i] = 17 * i;
    rom[i+2] = i * i + 1;
  end
  always @(posedge clk) begin
    if (en) ram[s] <= a;
    if (b[0]) ram[t][5:2] <= b[7:4];
    later <= ram[t];
  end
  // Both blocks count with i.
  always @(posedge clk) begin
    line[0] <= a;
    for (i = 1; i < 3; i = i + 1) line[i] <= line[i-1];
  end
  always @(posedge clk or posedge high1)
    if (high1) for (i = 0; i < 4; i = i + 1) file[i] <= i;
    else file[s[1:0]] <= b;
  assign now = ram[s], constant = rom[t+2], shifted = line[2], cleared = file[t[1:0]];
endmodule
