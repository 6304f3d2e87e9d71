;; The solver's hottest loop: which guesses might score above some number for a group? See sieve.ts.
;;
;; A row of the table holds, for one candidate, the number of its part under each guess, a byte each. For 16 guesses at
;; once, parts 0 to 31 are ticked off as bits. All later parts share number 32 and count anew for every candidate, so
;; a score may be too high, but never too low. Part 0, the win, counts twice.
(module
  (import "sieve" "memory" (memory 1))

  ;; The first allowed column from $from on whose score is above $toBeat, or one that is $end or more.
  ;; The addresses of the group's rows are at 0 to $rowsEnd. A bit for each column is at $allowed.
  (func (export "next")
    (param $rowsEnd i32) (param $allowed i32) (param $from i32) (param $end i32) (param $toBeat i32) (result i32)
    (local $column i32) (local $lanes i32) (local $wanted i32) (local $row i32)
    (local $part v128) (local $lowBits v128) (local $highBits v128) (local $sixteen v128) (local $lastTicked v128)
    (local $seen0 v128) (local $seen8 v128) (local $seen16 v128) (local $seen24 v128) (local $later v128)

    ;; A swizzle by a number above 15 gives zero.
    (local.set $lowBits (v128.const i8x16 1 2 4 8 16 32 64 128 0 0 0 0 0 0 0 0))
    (local.set $highBits (v128.const i8x16 0 0 0 0 0 0 0 0 1 2 4 8 16 32 64 128))
    (local.set $sixteen (i8x16.splat (i32.const 16)))
    (local.set $lastTicked (i8x16.splat (i32.const 31)))
    (local.set $column (i32.and (local.get $from) (i32.const -16)))
    (local.set $wanted (i32.shl (i32.const -1) (i32.and (local.get $from) (i32.const 15))))

    (loop $columns
      (local.set $lanes
        (i32.and
          (local.get $wanted)
          (i32.load16_u (i32.add (local.get $allowed) (i32.shr_u (local.get $column) (i32.const 3))))))
      (if (local.get $lanes)
        (then
          (local.set $later (v128.const i64x2 0 0))
          (local.set $seen0 (local.get $later))
          (local.set $seen8 (local.get $later))
          (local.set $seen16 (local.get $later))
          (local.set $seen24 (local.get $later))
          (local.set $row (i32.const 0))

          (loop $rows
            (local.set $part (v128.load (i32.add (i32.load (local.get $row)) (local.get $column))))
            (local.set $later
              (i8x16.add_sat_u (local.get $later) (i8x16.sub_sat_u (local.get $part) (local.get $lastTicked))))
            (local.set $seen0 (v128.or (local.get $seen0) (i8x16.swizzle (local.get $lowBits) (local.get $part))))
            (local.set $seen8 (v128.or (local.get $seen8) (i8x16.swizzle (local.get $highBits) (local.get $part))))
            (local.set $part (i8x16.sub (local.get $part) (local.get $sixteen)))
            (local.set $seen16 (v128.or (local.get $seen16) (i8x16.swizzle (local.get $lowBits) (local.get $part))))
            (local.set $seen24 (v128.or (local.get $seen24) (i8x16.swizzle (local.get $highBits) (local.get $part))))
            (local.set $row (i32.add (local.get $row) (i32.const 4)))
            (br_if $rows (i32.lt_u (local.get $row) (local.get $rowsEnd))))

          (local.set $later
            (i8x16.add_sat_u (local.get $later) (v128.and (local.get $seen0) (i8x16.splat (i32.const 1)))))
          (local.set $lanes
            (i32.and
              (local.get $lanes)
              (i8x16.bitmask
                (i8x16.gt_u
                  (i8x16.add_sat_u
                    (local.get $later)
                    (i8x16.add
                      (i8x16.add (i8x16.popcnt (local.get $seen0)) (i8x16.popcnt (local.get $seen8)))
                      (i8x16.add (i8x16.popcnt (local.get $seen16)) (i8x16.popcnt (local.get $seen24)))))
                  (i8x16.splat (local.get $toBeat))))))
          (if (local.get $lanes)
            (then (return (i32.add (local.get $column) (i32.ctz (local.get $lanes))))))))

      (local.set $wanted (i32.const -1))
      (local.set $column (i32.add (local.get $column) (i32.const 16)))
      (br_if $columns (i32.lt_u (local.get $column) (local.get $end))))

    (local.get $column)))
