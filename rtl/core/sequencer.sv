// Steps through the microcode. A word issues in its first cycle and then holds. In a block's last
// cycle the exit is already chosen, so the next block issues with no gap.
module sequencer
  import core_pkg::*;
(
    input  logic  clk_i,
    input  logic  rst_ni,
    input  logic  start_i,
    input  hold_t hold_i,
    input  logic  ends_block_i,
    input  pc_t   target_i,
    input  logic  halt_i,
    output pc_t   pc_o,
    output logic  busy_o,
    output logic  issue_o,       // the first cycle of a word
    output logic  leave_o        // the last cycle of a block
);
  hold_t held_q;
  logic  word_over;

  assign word_over = busy_o && held_q == hold_i;
  assign issue_o   = busy_o && held_q == '0;
  assign leave_o   = word_over && ends_block_i;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      pc_o   <= '0;
      held_q <= '0;
      busy_o <= rst_ni;
    end else if (word_over) begin
      pc_o   <= leave_o ? target_i : pc_o + 1'b1;
      held_q <= '0;
      busy_o <= !(leave_o && halt_i);
    end else if (busy_o) begin
      held_q <= held_q + 1'b1;
    end
  end
endmodule
