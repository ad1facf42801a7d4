// Holds a scalar or an exponent, and walks over its bits from first_i to last_i, upwards or downwards.
module scalar_register
  import core_pkg::*;
#(
    parameter  int Width     = 256,
    localparam int IndexBits = $clog2(Width)
) (
    input  logic                 clk_i,
    input  logic                 load_i,
    input  logic [    Width-1:0] scalar_i,
    input  logic [IndexBits-1:0] first_i,
    input  logic [IndexBits-1:0] last_i,
    input  logic                 advance_i,
    output logic [IndexBits-1:0] index_o,
    output bits_t                bits_o
);
  logic [Width-1:0] scalar_q;
  logic [IndexBits-1:0] last_q, next_index;

  assign next_index = index_o == last_q ? index_o : index_o < last_q ? index_o + 1'b1 : index_o - 1'b1;
  assign bits_o = '{
          this_bit: scalar_q[index_o],
          next_bit: scalar_q[next_index],
          last_bit: index_o == last_q,
          next_is_last: next_index == last_q
      };

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      scalar_q <= scalar_i;
      index_o  <= first_i;
      last_q   <= last_i;
    end else if (advance_i) begin
      index_o <= next_index;
    end
  end
endmodule
