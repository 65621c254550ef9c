;; The network's arithmetic, on rows of 32-bit floats. WebAssembly fixes every rounding, so all machines agree.
;; Addresses are in bytes; a width is a multiple of 32 floats. A word is `row << 8 | amount`.
;; `npm run kernel` compiles this file into kernel-bytes.ts.
(module
  (import "network" "memory" (memory 1))

  ;; out = start + the sum of amount * table[row] over the words. It keeps 32 sums in registers at a time.
  (func (export "gather")
    (param $out i32) (param $start i32) (param $table i32) (param $width i32) (param $words i32) (param $count i32)
    (local $stride i32) (local $end i32) (local $last i32) (local $next i32) (local $word i32) (local $row i32)
    (local $by v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $stride (i32.shl (local.get $width) (i32.const 2)))
    (local.set $end (i32.add (local.get $out) (local.get $stride)))
    (local.set $last (i32.add (local.get $words) (i32.shl (local.get $count) (i32.const 2))))
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $start)))
      (local.set $b (v128.load offset=16 (local.get $start)))
      (local.set $c (v128.load offset=32 (local.get $start)))
      (local.set $d (v128.load offset=48 (local.get $start)))
      (local.set $e (v128.load offset=64 (local.get $start)))
      (local.set $f (v128.load offset=80 (local.get $start)))
      (local.set $g (v128.load offset=96 (local.get $start)))
      (local.set $h (v128.load offset=112 (local.get $start)))
      (local.set $next (local.get $words))
      (block $summed
        (loop $rows
          (br_if $summed (i32.ge_u (local.get $next) (local.get $last)))
          (local.set $word (i32.load (local.get $next)))
          (local.set $by (f32x4.convert_i32x4_s (i32x4.splat (i32.and (local.get $word) (i32.const 255)))))
          (local.set $row
            (i32.add (local.get $table) (i32.mul (i32.shr_u (local.get $word) (i32.const 8)) (local.get $stride))))
          (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $by) (v128.load offset=0 (local.get $row)))))
          (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $by) (v128.load offset=16 (local.get $row)))))
          (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $by) (v128.load offset=32 (local.get $row)))))
          (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $by) (v128.load offset=48 (local.get $row)))))
          (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $by) (v128.load offset=64 (local.get $row)))))
          (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $by) (v128.load offset=80 (local.get $row)))))
          (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $by) (v128.load offset=96 (local.get $row)))))
          (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $by) (v128.load offset=112 (local.get $row)))))
          (local.set $next (i32.add (local.get $next) (i32.const 4)))
          (br $rows)))
      (v128.store offset=0 (local.get $out) (local.get $a))
      (v128.store offset=16 (local.get $out) (local.get $b))
      (v128.store offset=32 (local.get $out) (local.get $c))
      (v128.store offset=48 (local.get $out) (local.get $d))
      (v128.store offset=64 (local.get $out) (local.get $e))
      (v128.store offset=80 (local.get $out) (local.get $f))
      (v128.store offset=96 (local.get $out) (local.get $g))
      (v128.store offset=112 (local.get $out) (local.get $h))
      (local.set $start (i32.add (local.get $start) (i32.const 128)))
      (local.set $table (i32.add (local.get $table) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.tee $out (i32.add (local.get $out) (i32.const 128))) (local.get $end)))))

  ;; out += by * vector
  (func $addScaled (export "addScaled") (param $out i32) (param $vector i32) (param $width i32) (param $scale f32)
    (local $end i32) (local $by v128)
    (local.set $by (f32x4.splat (local.get $scale)))
    (local.set $end (i32.add (local.get $out) (i32.shl (local.get $width) (i32.const 2))))
    (loop $columns
      (v128.store offset=0 (local.get $out)
        (f32x4.add (v128.load offset=0 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=0 (local.get $vector)))))
      (v128.store offset=16 (local.get $out)
        (f32x4.add (v128.load offset=16 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=16 (local.get $vector)))))
      (v128.store offset=32 (local.get $out)
        (f32x4.add (v128.load offset=32 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=32 (local.get $vector)))))
      (v128.store offset=48 (local.get $out)
        (f32x4.add (v128.load offset=48 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=48 (local.get $vector)))))
      (v128.store offset=64 (local.get $out)
        (f32x4.add (v128.load offset=64 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=64 (local.get $vector)))))
      (v128.store offset=80 (local.get $out)
        (f32x4.add (v128.load offset=80 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=80 (local.get $vector)))))
      (v128.store offset=96 (local.get $out)
        (f32x4.add (v128.load offset=96 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=96 (local.get $vector)))))
      (v128.store offset=112 (local.get $out)
        (f32x4.add (v128.load offset=112 (local.get $out))
          (f32x4.mul (local.get $by) (v128.load offset=112 (local.get $vector)))))
      (local.set $vector (i32.add (local.get $vector) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.tee $out (i32.add (local.get $out) (i32.const 128))) (local.get $end)))))

  ;; table[row] += amount * vector for each word: the gradient of `gather`.
  (func (export "scatter") (param $table i32) (param $width i32) (param $words i32) (param $count i32) (param $vector i32)
    (local $word i32)
    (block $done
      (loop $rows
        (br_if $done (i32.eqz (local.get $count)))
        (local.set $word (i32.load (local.get $words)))
        (call $addScaled
          (i32.add (local.get $table)
            (i32.mul (i32.shr_u (local.get $word) (i32.const 8)) (i32.shl (local.get $width) (i32.const 2))))
          (local.get $vector) (local.get $width) (f32.convert_i32_s (i32.and (local.get $word) (i32.const 255))))
        (local.set $words (i32.add (local.get $words) (i32.const 4)))
        (local.set $count (i32.sub (local.get $count) (i32.const 1)))
        (br $rows))))

  ;; For each of `count` inputs that is not 0: to += input * from. Then each address moves on by its step.
  ;; With `to` standing still it multiplies by a table; with `from` standing still it is that product's gradient.
  (func (export "accumulate")
    (param $to i32) (param $toStep i32) (param $from i32) (param $fromStep i32)
    (param $width i32) (param $inputs i32) (param $count i32)
    (local $input f32)
    (loop $rows
      (if (f32.ne (local.tee $input (f32.load (local.get $inputs))) (f32.const 0))
        (then (call $addScaled (local.get $to) (local.get $from) (local.get $width) (local.get $input))))
      (local.set $to (i32.add (local.get $to) (local.get $toStep)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStep)))
      (local.set $inputs (i32.add (local.get $inputs) (i32.const 4)))
      (br_if $rows (local.tee $count (i32.sub (local.get $count) (i32.const 1))))))

  (func $dot (export "dot") (param $a i32) (param $b i32) (param $width i32) (result f32)
    (local $end i32) (local $even v128) (local $odd v128)
    (local.set $end (i32.add (local.get $a) (i32.shl (local.get $width) (i32.const 2))))
    (loop $columns
      (local.set $even (f32x4.add (local.get $even) (f32x4.mul (v128.load (local.get $a)) (v128.load (local.get $b)))))
      (local.set $odd
        (f32x4.add (local.get $odd) (f32x4.mul (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b)))))
      (local.set $b (i32.add (local.get $b) (i32.const 32)))
      (br_if $columns (i32.lt_u (local.tee $a (i32.add (local.get $a) (i32.const 32))) (local.get $end))))
    (local.set $even (f32x4.add (local.get $even) (local.get $odd)))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $even)) (f32x4.extract_lane 1 (local.get $even)))
      (f32.add (f32x4.extract_lane 2 (local.get $even)) (f32x4.extract_lane 3 (local.get $even)))))

  ;; out[i] += table[i] . vector, wherever inputs[i] is not 0: a product's gradient by its rectified inputs.
  (func (export "dots")
    (param $out i32) (param $table i32) (param $width i32) (param $inputs i32) (param $count i32) (param $vector i32)
    (loop $rows
      (if (f32.ne (f32.load (local.get $inputs)) (f32.const 0))
        (then
          (f32.store (local.get $out)
            (f32.add (f32.load (local.get $out)) (call $dot (local.get $table) (local.get $vector) (local.get $width))))))
      (local.set $out (i32.add (local.get $out) (i32.const 4)))
      (local.set $inputs (i32.add (local.get $inputs) (i32.const 4)))
      (local.set $table (i32.add (local.get $table) (i32.shl (local.get $width) (i32.const 2))))
      (br_if $rows (local.tee $count (i32.sub (local.get $count) (i32.const 1))))))

  ;; out = vector where gate is above 0, and 0 elsewhere. With all three the same, it rectifies.
  (func (export "gate") (param $out i32) (param $vector i32) (param $gate i32) (param $width i32)
    (loop $columns
      (v128.store (local.get $out)
        (v128.and (v128.load (local.get $vector)) (f32x4.gt (v128.load (local.get $gate)) (v128.const i32x4 0 0 0 0))))
      (local.set $out (i32.add (local.get $out) (i32.const 16)))
      (local.set $vector (i32.add (local.get $vector) (i32.const 16)))
      (local.set $gate (i32.add (local.get $gate) (i32.const 16)))
      (br_if $columns (local.tee $width (i32.sub (local.get $width) (i32.const 4))))))

  (func (export "clear") (param $out i32) (param $width i32)
    (loop $columns
      (v128.store (local.get $out) (v128.const i32x4 0 0 0 0))
      (local.set $out (i32.add (local.get $out) (i32.const 16)))
      (br_if $columns (local.tee $width (i32.sub (local.get $width) (i32.const 4))))))

  ;; One step of AdamW, which clears the gradient. The gradient and its two moments lie `apart` bytes after one another.
  ;; `$floor` keeps the moments of a row that has stopped learning from becoming subnormal, which is very slow.
  (func (export "descend")
    (param $row i32) (param $apart i32) (param $width i32) (param $rate f32) (param $kept f32) (param $epsilon f32)
    (local $gradient i32) (local $first i32) (local $second i32) (local $g v128) (local $m v128) (local $v v128)
    (local $floor v128)
    (local.set $floor (f32x4.splat (f32.const 1e-12)))
    (loop $columns
      (local.set $gradient (i32.add (local.get $row) (local.get $apart)))
      (local.set $first (i32.add (local.get $gradient) (local.get $apart)))
      (local.set $second (i32.add (local.get $first) (local.get $apart)))
      (local.set $g (f32x4.add (v128.load (local.get $gradient)) (local.get $floor)))
      (local.set $m
        (f32x4.add (f32x4.mul (v128.load (local.get $first)) (f32x4.splat (f32.const 0.9)))
          (f32x4.mul (local.get $g) (f32x4.splat (f32.const 0.1)))))
      (local.set $v
        (f32x4.add (f32x4.mul (v128.load (local.get $second)) (f32x4.splat (f32.const 0.995)))
          (f32x4.mul (f32x4.mul (local.get $g) (local.get $g)) (f32x4.splat (f32.const 0.005)))))
      (v128.store (local.get $first) (local.get $m))
      (v128.store (local.get $second) (local.get $v))
      (v128.store (local.get $gradient) (v128.const i32x4 0 0 0 0))
      (v128.store (local.get $row)
        (f32x4.sub (f32x4.mul (v128.load (local.get $row)) (f32x4.splat (local.get $kept)))
          (f32x4.div (f32x4.mul (local.get $m) (f32x4.splat (local.get $rate)))
            (f32x4.add (f32x4.sqrt (local.get $v)) (f32x4.splat (local.get $epsilon))))))
      (local.set $row (i32.add (local.get $row) (i32.const 16)))
      (br_if $columns (local.tee $width (i32.sub (local.get $width) (i32.const 4)))))))
