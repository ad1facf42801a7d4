// R4PIM, the radix-4 parallel interleaved multiplier (Javeed 2016, section 4.3):
// x * y mod p in floor(n/2) + 5 cycles.
//
// y is read two bits a cycle, low digit first. R1, R2 and R3 hold x, 2x and 3x at that digit's
// weight. They are quadrupled beside the accumulation, not before it, so no path has over two adders.
module mul_r4pim #(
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
  typedef enum logic [2:0] {Idle, MakeDouble, MakeTriple, KeepTriple, Loop} phase_e;

  phase_e phase;
  logic [CountBits-1:0] step;
  logic [Width-1:0] r1_q, r2_q, r3_q, y_q, z_q;
  logic [Width-1:0] r1_d, r2_d, r3_d, y_d, z_d;
  logic [Width-1:0] r1_times2, r1_times4, r2_times4, r3_times4, unused_r2_times2, unused_r3_times2;
  logic [Width-1:0] v, sum;
  logic [1:0] digit, select;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i((n_i >> 1) + CountBits'(5)), .step_o(step), .busy_o, .done_o
  );

  // An even n runs out of digits one cycle early, and idles through the last.
  always_comb begin
    if (!busy_o || step == ((n_i + 1'b1) >> 1) + CountBits'(4)) phase = Idle;
    else if (step == 1) phase = MakeDouble;
    else if (step == 2) phase = MakeTriple;
    else if (step == 3) phase = KeepTriple;
    else phase = Loop;
  end

  assign digit  = y_q[1:0];
  // 3x = x + 2x borrows the accumulator's adder, with z = x.
  assign select = phase == MakeTriple ? 2'd2 : digit;

  always_comb begin
    unique case (select)
      2'd0: v = '0;
      2'd1: v = r1_q;
      2'd2: v = r2_q;
      2'd3: v = r3_q;
    endcase
  end

  mod_times4 #(.Width(Width)) u_pe1 (.p_i, .a_i(r1_q), .times2_o(r1_times2), .result_o(r1_times4));
  mod_times4 #(.Width(Width)) u_pe2 (.p_i, .a_i(r2_q), .times2_o(unused_r2_times2), .result_o(r2_times4));
  mod_times4 #(.Width(Width)) u_pe3 (.p_i, .a_i(r3_q), .times2_o(unused_r3_times2), .result_o(r3_times4));
  mod_add #(.Width(Width)) u_add (.p_i, .a_i(z_q), .b_i(v), .result_o(sum));

  always_comb begin
    r1_d = r1_q;
    r2_d = r2_q;
    r3_d = r3_q;
    y_d  = y_q;
    z_d  = z_q;
    unique case (phase)
      MakeDouble: r2_d = r1_times2;
      MakeTriple: z_d = sum;
      KeepTriple: begin
        r3_d = z_q;
        z_d  = '0;
      end
      Loop: begin
        r1_d = r1_times4;
        r2_d = r2_times4;
        r3_d = r3_times4;
        y_d  = y_q >> 2;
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
      y_q  <= y_d;
      z_q  <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
