// R8PIM, the radix-8 parallel interleaved multiplier (counted in Javeed 2016, section 4.6):
// x * y mod p in floor(n/3) + 7 cycles.
//
// R4PIM with three bits of y a cycle, low digit first. R1 to R7 hold x to 7x at that digit's weight.
// Each needs three adders of its own, which is the cost that Booth recoding saves in R8BPIM.
module mul_r8pim #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  typedef enum logic [2:0] {Idle, MakeEven, MakeThree, MakeFive, MakeSeven, KeepSeven, Loop} phase_e;

  phase_e phase;
  logic [CountBits-1:0] step;
  logic [Width-1:0] r1_q, r2_q, r3_q, r4_q, r5_q, r6_q, r7_q, y_q, z_q;
  logic [Width-1:0] r1_d, r2_d, r3_d, r4_d, r5_d, r6_d, r7_d, y_d, z_d;
  logic [Width-1:0] r1_times8, r2_times8, r3_times8, r4_times8, r5_times8, r6_times8, r7_times8;
  logic [Width-1:0] r1_times2, r1_times4, r3_times2, unused_times2[5], unused_times4[6];
  logic [Width-1:0] v, sum;
  logic [2:0] digit, select;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i / CountBits'(3) + CountBits'(7)), .step_o(step), .busy_o, .done_o
  );

  // When 3 divides n, the digits run out one cycle early, and the last cycle is idle.
  always_comb begin
    if (!busy_o || step == (n_i + CountBits'(2)) / CountBits'(3) + CountBits'(6)) phase = Idle;
    else if (step == 1) phase = MakeEven;
    else if (step == 2) phase = MakeThree;
    else if (step == 3) phase = MakeFive;
    else if (step == 4) phase = MakeSeven;
    else if (step == 5) phase = KeepSeven;
    else phase = Loop;
  end

  assign digit  = y_q[2:0];
  // The odd multiples borrow the accumulator's adder: z starts at x and climbs by 2x.
  assign select = phase == Loop ? digit : 3'd2;

  always_comb begin
    unique case (select)
      3'd1: v = r1_q;
      3'd2: v = r2_q;
      3'd3: v = r3_q;
      3'd4: v = r4_q;
      3'd5: v = r5_q;
      3'd6: v = r6_q;
      3'd7: v = r7_q;
      default: v = '0;
    endcase
  end

  mod_times8 #(.Width(Width)) u_pe1 (
      .p_i, .a_i(r1_q), .times2_o(r1_times2), .times4_o(r1_times4), .result_o(r1_times8)
  );
  mod_times8 #(.Width(Width)) u_pe2 (
      .p_i, .a_i(r2_q), .times2_o(unused_times2[0]), .times4_o(unused_times4[0]), .result_o(r2_times8)
  );
  mod_times8 #(.Width(Width)) u_pe3 (
      .p_i, .a_i(r3_q), .times2_o(r3_times2), .times4_o(unused_times4[1]), .result_o(r3_times8)
  );
  mod_times8 #(.Width(Width)) u_pe4 (
      .p_i, .a_i(r4_q), .times2_o(unused_times2[1]), .times4_o(unused_times4[2]), .result_o(r4_times8)
  );
  mod_times8 #(.Width(Width)) u_pe5 (
      .p_i, .a_i(r5_q), .times2_o(unused_times2[2]), .times4_o(unused_times4[3]), .result_o(r5_times8)
  );
  mod_times8 #(.Width(Width)) u_pe6 (
      .p_i, .a_i(r6_q), .times2_o(unused_times2[3]), .times4_o(unused_times4[4]), .result_o(r6_times8)
  );
  mod_times8 #(.Width(Width)) u_pe7 (
      .p_i, .a_i(r7_q), .times2_o(unused_times2[4]), .times4_o(unused_times4[5]), .result_o(r7_times8)
  );
  mod_add #(.Width(Width)) u_add (.p_i, .a_i(z_q), .b_i(v), .result_o(sum));

  always_comb begin
    r1_d = r1_q;
    r2_d = r2_q;
    r3_d = r3_q;
    r4_d = r4_q;
    r5_d = r5_q;
    r6_d = r6_q;
    r7_d = r7_q;
    y_d  = y_q;
    z_d  = z_q;
    unique case (phase)
      MakeEven: begin
        r2_d = r1_times2;
        r4_d = r1_times4;
      end
      MakeThree: z_d = sum;
      MakeFive: begin
        r3_d = z_q;
        z_d  = sum;
      end
      MakeSeven: begin
        r5_d = z_q;
        r6_d = r3_times2;
        z_d  = sum;
      end
      KeepSeven: begin
        r7_d = z_q;
        z_d  = '0;
      end
      Loop: begin
        r1_d = r1_times8;
        r2_d = r2_times8;
        r3_d = r3_times8;
        r4_d = r4_times8;
        r5_d = r5_times8;
        r6_d = r6_times8;
        r7_d = r7_times8;
        y_d  = y_q >> 3;
        z_d  = sum;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      r1_q <= x_i;
      y_q  <= y_i;
      z_q  <= x_i;
    end else begin
      r1_q <= r1_d;
      r2_q <= r2_d;
      r3_q <= r3_d;
      r4_q <= r4_d;
      r5_q <= r5_d;
      r6_q <= r6_d;
      r7_q <= r7_d;
      y_q  <= y_d;
      z_q  <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
