/* What is settled of a term, or asked of it. */
enum $_impl_state {
   /* Not even whether it has a value. This is never asked. */
   $$_IMPL_UNSURE,
   $$_IMPL_NONE,
   $$_IMPL_SOME
};

/*
 * Some bits of a value. `value` is 0 outside `mask`, and both are 0 unless there is a value. A mask
 * of all ones is the whole value, sign included.
 */
struct $_impl_bits {
   enum $_impl_state state;
   struct $_u128 mask, value;
};

static const struct $_u128 $_impl_zero = {0, 0}, $_impl_all = {UINT64_MAX, UINT64_MAX};
static const struct $_impl_bits $_impl_unsure = {$$_IMPL_UNSURE, {0, 0}, {0, 0}};
static const struct $_impl_bits $_impl_none = {$$_IMPL_NONE, {0, 0}, {0, 0}};
static const struct $_impl_bits $_impl_any = {$$_IMPL_SOME, {0, 0}, {0, 0}};

static inline uint32_t
$_impl_min(uint32_t a, uint32_t b)
{
   return a < b ? a : b;
}

static inline uint32_t
$_impl_max(uint32_t a, uint32_t b)
{
   return a > b ? a : b;
}

/* Shifts right by any count, and fills with zeros. */
static inline struct $_u128
$_impl_shift_down(struct $_u128 a, uint32_t count)
{
   if (count >= 64)
      return $_u128_of(count < 128 ? a.hi >> (count - 64) : 0, 0);
   return $_u128_of(a.lo >> count | a.hi << 1 << (63 - count), a.hi >> count);
}

/* The lowest `width` bits, of up to 128. */
static inline struct $_u128
$_impl_ones(uint32_t width)
{
   return $_impl_shift_down($_impl_all, 128 - width);
}

static inline struct $_u128
$_impl_without(struct $_u128 a, struct $_u128 b)
{
   return $_impl_and(a, $_impl_not(b));
}

static inline bool
$_impl_overlaps(struct $_u128 a, struct $_u128 b)
{
   return !$_impl_is_zero($_impl_and(a, b));
}

/* Whether `a` has every bit of `b`. */
static inline bool
$_impl_covers(struct $_u128 a, struct $_u128 b)
{
   return $_impl_is_zero($_impl_without(b, a));
}

static inline bool
$_impl_is_negative(struct $_u128 a)
{
   return a.hi >> 63;
}

/* Whether `a` is from 0 to `limit`, which is not included. */
static inline bool
$_impl_is_below(struct $_u128 a, uint64_t limit)
{
   return a.hi == 0 && a.lo < limit;
}

static inline uint32_t
$_impl_count_ones(struct $_u128 a)
{
   uint32_t count = 0;

   for (; a.lo; a.lo &= a.lo - 1)
      count++;
   for (; a.hi; a.hi &= a.hi - 1)
      count++;
   return count;
}

/* The bits `mask` as `word` has them. */
static inline struct $_impl_bits
$_impl_some(struct $_u128 mask, struct $_u128 word)
{
   const struct $_impl_bits bits = {$$_IMPL_SOME, mask, $_impl_and(word, mask)};
   return bits;
}

static inline struct $_impl_bits
$_impl_whole(struct $_u128 value)
{
   return $_impl_some($_impl_all, value);
}

static inline struct $_impl_bits
$_impl_exactly(uint64_t value)
{
   return $_impl_whole($_u128_of(value, 0));
}

static inline bool
$_impl_is_whole(struct $_impl_bits bits)
{
   return (bits.mask.lo & bits.mask.hi) == UINT64_MAX;
}

/* `bits` if they settle the whole value or that there is none; otherwise unsure. */
static inline struct $_impl_bits
$_impl_if_settled(struct $_impl_bits bits)
{
   return bits.state == $$_IMPL_NONE || $_impl_is_whole(bits) ? bits : $_impl_unsure;
}

/* The bits that both know, and differ in. */
static inline struct $_u128
$_impl_differences(struct $_impl_bits a, struct $_impl_bits b)
{
   return $_impl_and($_impl_xor(a.value, b.value), $_impl_and(a.mask, b.mask));
}

static inline bool
$_impl_differ(struct $_impl_bits a, struct $_impl_bits b)
{
   return !$_impl_is_zero($_impl_differences(a, b));
}

static inline bool
$_impl_matches(struct $_impl_bits bits, struct $_u128 word)
{
   return $_impl_equal($_impl_and(word, bits.mask), bits.value);
}

/* All that either knows, if they do not differ. */
static inline struct $_impl_bits
$_impl_meet(struct $_impl_bits a, struct $_impl_bits b)
{
   return $_impl_some($_impl_or(a.mask, b.mask), $_impl_or(a.value, b.value));
}

/* What it knows of the bits `mask`. */
static inline struct $_impl_bits
$_impl_within(struct $_impl_bits bits, struct $_u128 mask)
{
   bits.mask = $_impl_and(bits.mask, mask);
   bits.value = $_impl_and(bits.value, mask);
   return bits;
}

/* The same of an unsigned value, which is known to be 0 outside `range`. */
static inline struct $_impl_bits
$_impl_unsigned(struct $_impl_bits bits, struct $_u128 range)
{
   if (bits.state != $$_IMPL_SOME)
      return bits;
   return $_impl_some($_impl_or(bits.mask, $_impl_not(range)), $_impl_and(bits.value, range));
}

static inline struct $_impl_bits
$_impl_bits_up(struct $_impl_bits bits, uint32_t count)
{
   bits.mask = $_impl_shift_left(bits.mask, count);
   bits.value = $_impl_shift_left(bits.value, count);
   return bits;
}

static inline struct $_impl_bits
$_impl_bits_down(struct $_impl_bits bits, uint32_t count)
{
   bits.mask = $_impl_shift_down(bits.mask, count);
   bits.value = $_impl_shift_down(bits.value, count);
   return bits;
}

/* The result of a binary operator, or none. */
static struct $_impl_bits
$_impl_apply(uint32_t code, struct $_u128 a, struct $_u128 b)
{
   const bool overflows = a.hi == UINT64_C(1) << 63 && a.lo == 0 && $_impl_equal(b, $_impl_all);
   const bool divides = !$_impl_is_zero(b) && !overflows, shifts = $_impl_is_below(b, 128);

   switch (code) {
   case $$_IMPL_OPERATOR_ADD:
      return $_impl_whole($_impl_add(a, b));
   case $$_IMPL_OPERATOR_SUBTRACT:
      return $_impl_whole($_impl_subtract(a, b));
   case $$_IMPL_OPERATOR_MULTIPLY:
      return $_impl_whole($_impl_multiply(a, b));
   case $$_IMPL_OPERATOR_DIVIDE:
      return divides ? $_impl_whole($_impl_quotient_wide(a, b)) : $_impl_none;
   case $$_IMPL_OPERATOR_REMAINDER:
      return divides ? $_impl_whole($_impl_remainder_wide(a, b)) : $_impl_none;
   case $$_IMPL_OPERATOR_SHIFT_LEFT:
      return shifts ? $_impl_whole($_impl_shift_left(a, b.lo)) : $_impl_none;
   case $$_IMPL_OPERATOR_SHIFT_RIGHT:
      return shifts ? $_impl_whole($_impl_shift_right(a, b.lo)) : $_impl_none;
   case $$_IMPL_OPERATOR_BIT_AND:
      return $_impl_whole($_impl_and(a, b));
   case $$_IMPL_OPERATOR_BIT_XOR:
      return $_impl_whole($_impl_xor(a, b));
   case $$_IMPL_OPERATOR_EQUAL:
      return $_impl_exactly($_impl_equal(a, b));
   case $$_IMPL_OPERATOR_NOT_EQUAL:
      return $_impl_exactly(!$_impl_equal(a, b));
   case $$_IMPL_OPERATOR_LESS:
      return $_impl_exactly($_impl_less(a, b));
   case $$_IMPL_OPERATOR_LESS_OR_EQUAL:
      return $_impl_exactly(!$_impl_less(b, a));
   case $$_IMPL_OPERATOR_AND:
      return $_impl_exactly(!$_impl_is_zero(a) && !$_impl_is_zero(b));
   case $$_IMPL_OPERATOR_OR:
      return $_impl_exactly(!$_impl_is_zero(a) || !$_impl_is_zero(b));
   default:
      return $_impl_none;
   }
}

