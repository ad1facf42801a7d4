// 8a mod p, as three modular doublers in a row. The outputs on the way are free to use as well.
// Example, p = 13: 9 becomes 5, then 10, then 7.
module mod_times8 #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] a_i,
    output logic [Width-1:0] times2_o,
    output logic [Width-1:0] times4_o,
    output logic [Width-1:0] result_o
);
  mod_double #(.Width(Width)) u_first (.p_i, .a_i, .result_o(times2_o));
  mod_double #(.Width(Width)) u_second (.p_i, .a_i(times2_o), .result_o(times4_o));
  mod_double #(.Width(Width)) u_third (.p_i, .a_i(times4_o), .result_o);
endmodule
