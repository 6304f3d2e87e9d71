;; The solver's hottest loop: which guesses might score above some number for a group? See sieve.ts.
;;
;; A row of the table holds, for one candidate, the number of its part under each guess, a byte each. For 16 guesses at
;; once, a pass over the group's rows ticks off 32 parts as bits. Each candidate in a later part counts as a part of its
;; own, so a score may be too high, but never too low. Low numbers are the large parts, so one pass rules out most
;; guesses. While any of the 16 still seems to score enough, a further pass ticks off the next 32 parts.
(module
  (import "sieve" "memory" (memory 1))

  ;; The first allowed column from $from on whose score is above $toBeat, or one that is $end or more.
  ;; The addresses of the group's rows are at 0 to $rowsEnd. A bit for each column is at $allowed.
  (func (export "next")
    (param $rowsEnd i32) (param $allowed i32) (param $from i32) (param $end i32) (param $toBeat i32) (result i32)
    (local $column i32) (local $lanes i32) (local $wanted i32) (local $row i32) (local $firstPart i32)
    (local $part v128) (local $lowBits v128) (local $highBits v128) (local $sixteen v128) (local $zero v128)
    (local $first v128) (local $last v128) (local $ticked v128) (local $later v128)
    (local $seen0 v128) (local $seen8 v128) (local $seen16 v128) (local $seen24 v128)

    ;; A swizzle by a number above 15 gives zero.
    (local.set $lowBits (v128.const i8x16 1 2 4 8 16 32 64 128 0 0 0 0 0 0 0 0))
    (local.set $highBits (v128.const i8x16 0 0 0 0 0 0 0 0 1 2 4 8 16 32 64 128))
    (local.set $sixteen (i8x16.splat (i32.const 16)))
    (local.set $column (i32.and (local.get $from) (i32.const -16)))
    (local.set $wanted (i32.shl (i32.const -1) (i32.and (local.get $from) (i32.const 15))))

    (loop $columns
      (local.set $lanes
        (i32.and
          (local.get $wanted)
          (i32.load16_u (i32.add (local.get $allowed) (i32.shr_u (local.get $column) (i32.const 3))))))
      (local.set $firstPart (i32.const 0))
      (local.set $ticked (local.get $zero))

      (loop $passes
        (if (local.get $lanes)
          (then
            (local.set $first (i8x16.splat (local.get $firstPart)))
            (local.set $last (i8x16.splat (i32.add (local.get $firstPart) (i32.const 31))))
            (local.set $later (local.get $zero))
            (local.set $seen0 (local.get $zero))
            (local.set $seen8 (local.get $zero))
            (local.set $seen16 (local.get $zero))
            (local.set $seen24 (local.get $zero))
            (local.set $row (i32.const 0))

            (loop $rows
              (local.set $part (v128.load (i32.add (i32.load (local.get $row)) (local.get $column))))
              (local.set $later
                (i8x16.add_sat_u
                  (local.get $later)
                  (i8x16.min_u (i8x16.sub_sat_u (local.get $part) (local.get $last)) (i8x16.splat (i32.const 1)))))
              ;; An earlier part wraps round to a number above 31.
              (local.set $part (i8x16.sub (local.get $part) (local.get $first)))
              (local.set $seen0 (v128.or (local.get $seen0) (i8x16.swizzle (local.get $lowBits) (local.get $part))))
              (local.set $seen8 (v128.or (local.get $seen8) (i8x16.swizzle (local.get $highBits) (local.get $part))))
              (local.set $part (i8x16.sub (local.get $part) (local.get $sixteen)))
              (local.set $seen16 (v128.or (local.get $seen16) (i8x16.swizzle (local.get $lowBits) (local.get $part))))
              (local.set $seen24 (v128.or (local.get $seen24) (i8x16.swizzle (local.get $highBits) (local.get $part))))
              (local.set $row (i32.add (local.get $row) (i32.const 4)))
              (br_if $rows (i32.lt_u (local.get $row) (local.get $rowsEnd))))

            ;; Part 0, the win, counts twice.
            (if (i32.eqz (local.get $firstPart))
              (then (local.set $ticked (v128.and (local.get $seen0) (i8x16.splat (i32.const 1))))))
            (local.set $ticked
              (i8x16.add
                (local.get $ticked)
                (i8x16.add
                  (i8x16.add (i8x16.popcnt (local.get $seen0)) (i8x16.popcnt (local.get $seen8)))
                  (i8x16.add (i8x16.popcnt (local.get $seen16)) (i8x16.popcnt (local.get $seen24))))))
            (local.set $lanes
              (i32.and
                (local.get $lanes)
                (i8x16.bitmask
                  (i8x16.gt_u
                    (i8x16.add_sat_u (local.get $ticked) (local.get $later))
                    (i8x16.splat (local.get $toBeat))))))

            ;; A score with at most one later candidate is exact. The parts from 224 on get no pass.
            (local.set $firstPart (i32.add (local.get $firstPart) (i32.const 32)))
            (br_if $passes
              (i32.and
                (i32.lt_u (local.get $firstPart) (i32.const 224))
                (i32.ne
                  (i32.const 0)
                  (i32.and
                    (local.get $lanes)
                    (i8x16.bitmask (i8x16.gt_u (local.get $later) (i8x16.splat (i32.const 1))))))))
            (if (local.get $lanes)
              (then (return (i32.add (local.get $column) (i32.ctz (local.get $lanes)))))))))

      (local.set $wanted (i32.const -1))
      (local.set $column (i32.add (local.get $column) (i32.const 16)))
      (br_if $columns (i32.lt_u (local.get $column) (local.get $end))))

    (local.get $column)))
