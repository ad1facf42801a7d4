// R8BPIM, the radix-8 Booth parallel interleaved multiplier (Javeed 2016, section 4.5):
// x * y mod p in floor(n/3) + 5 cycles.
//
// y is read three bits a cycle, low digit first, and recoded into digits from -4 to 4. Subtraction
// supplies the negative ones, so four multiples of x do the work of seven.
module mul_r8bpim #(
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
  typedef enum logic [2:0] {Idle, MakeEven, MakeTriple, KeepTriple, Loop} phase_e;

  phase_e phase;
  logic [CountBits-1:0] step;
  logic [Width-1:0] r1_q, r2_q, r3_q, r4_q, z_q;
  logic [Width-1:0] r1_d, r2_d, r3_d, r4_d, z_d;
  logic [Width:0] y_q, y_d;  // with a 0 below it, for the first window to overlap
  logic [Width-1:0] r1_times2, r1_times4, r1_times8, r2_times8, r3_times8, r4_times8;
  logic [Width-1:0] unused_times2[3], unused_times4[3];
  logic [Width-1:0] v, sum;
  logic [3:0] window;
  logic [2:0] magnitude, select;
  logic negative, subtract;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i / CountBits'(3) + CountBits'(5)), .step_o(step), .busy_o, .done_o
  );

  always_comb begin
    if (!busy_o) phase = Idle;
    else if (step == 1) phase = MakeEven;
    else if (step == 2) phase = MakeTriple;
    else if (step == 3) phase = KeepTriple;
    else phase = Loop;
  end

  assign window = y_q[3:0];
  booth_encoder #(.Bits(3)) u_booth (.window_i(window), .magnitude_o(magnitude), .negative_o(negative));

  // 3x = x + 2x borrows the accumulator's adder, with z = x.
  assign select   = phase == MakeTriple ? 3'd2 : magnitude;
  assign subtract = phase != MakeTriple && negative;

  always_comb begin
    unique case (select)
      3'd1: v = r1_q;
      3'd2: v = r2_q;
      3'd3: v = r3_q;
      3'd4: v = r4_q;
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
      .p_i, .a_i(r3_q), .times2_o(unused_times2[1]), .times4_o(unused_times4[1]), .result_o(r3_times8)
  );
  mod_times8 #(.Width(Width)) u_pe4 (
      .p_i, .a_i(r4_q), .times2_o(unused_times2[2]), .times4_o(unused_times4[2]), .result_o(r4_times8)
  );
  mod_add_sub #(.Width(Width)) u_add (.p_i, .a_i(z_q), .b_i(v), .subtract_i(subtract), .result_o(sum));

  always_comb begin
    r1_d = r1_q;
    r2_d = r2_q;
    r3_d = r3_q;
    r4_d = r4_q;
    y_d  = y_q;
    z_d  = z_q;
    unique case (phase)
      MakeEven: begin
        r2_d = r1_times2;
        r4_d = r1_times4;
      end
      MakeTriple: z_d = sum;
      KeepTriple: begin
        r3_d = z_q;
        z_d  = '0;
      end
      Loop: begin
        r1_d = r1_times8;
        r2_d = r2_times8;
        r3_d = r3_times8;
        r4_d = r4_times8;
        y_d  = y_q >> 3;
        z_d  = sum;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      r1_q <= x_i;
      y_q  <= {y_i, 1'b0};
      z_q  <= x_i;
    end else begin
      r1_q <= r1_d;
      r2_q <= r2_d;
      r3_q <= r3_d;
      r4_q <= r4_d;
      y_q  <= y_d;
      z_q  <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
