// What the arithmetic units and the machines around them agree on.
package field_pkg;
  // The width of the operand length n, and of a unit's count of cycles. A divider takes the longest: a little over 2n.
  function automatic int count_bits(int width);
    return $clog2(2 * width + 8);
  endfunction
endpackage
