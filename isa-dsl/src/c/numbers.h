/* Reads the low `width` bits as two's complement. */
static inline int64_t
$_impl_sign_extend(uint64_t value, unsigned width)
{
   return (int64_t)(value << (64 - width)) >> (64 - width);
}

/* Euclidean division: the remainder is never negative. */
static inline int64_t
$_impl_quotient(int64_t a, int64_t b)
{
   return a % b >= 0 ? a / b : b > 0 ? a / b - 1 : a / b + 1;
}

static inline int64_t
$_impl_remainder(int64_t a, int64_t b)
{
   return a % b >= 0 ? a % b : b > 0 ? a % b + b : a % b - b;
}

/* The absolute value. */
static inline uint64_t
$_impl_magnitude(int64_t value)
{
   return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

/* A signed number in 128 bits. */
static inline struct $_u128
$_impl_widen(int64_t value)
{
   return $_u128_of((uint64_t)value, value < 0 ? UINT64_MAX : 0);
}

/* Bitwise operations on 128 bits. */
static inline struct $_u128
$_impl_not(struct $_u128 a)
{
   return $_u128_of(~a.lo, ~a.hi);
}

static inline struct $_u128
$_impl_and(struct $_u128 a, struct $_u128 b)
{
   return $_u128_of(a.lo & b.lo, a.hi & b.hi);
}

static inline struct $_u128
$_impl_or(struct $_u128 a, struct $_u128 b)
{
   return $_u128_of(a.lo | b.lo, a.hi | b.hi);
}

static inline struct $_u128
$_impl_xor(struct $_u128 a, struct $_u128 b)
{
   return $_u128_of(a.lo ^ b.lo, a.hi ^ b.hi);
}

/* Comparisons of signed 128-bit numbers. */
static inline bool
$_impl_is_zero(struct $_u128 a)
{
   return (a.lo | a.hi) == 0;
}

static inline bool
$_impl_equal(struct $_u128 a, struct $_u128 b)
{
   return a.lo == b.lo && a.hi == b.hi;
}

static inline bool
$_impl_less(struct $_u128 a, struct $_u128 b)
{
   return a.hi == b.hi ? a.lo < b.lo : (int64_t)a.hi < (int64_t)b.hi;
}

/* Sums of 128 bits, which wrap. */
static inline struct $_u128
$_impl_add(struct $_u128 a, struct $_u128 b)
{
   return $_u128_of(a.lo + b.lo, a.hi + b.hi + (a.lo + b.lo < a.lo));
}

static inline struct $_u128
$_impl_subtract(struct $_u128 a, struct $_u128 b)
{
   return $_u128_of(a.lo - b.lo, a.hi - b.hi - (a.lo < b.lo));
}

/* The low 128 bits of a product. */
static inline struct $_u128
$_impl_multiply(struct $_u128 a, struct $_u128 b)
{
   const uint64_t a0 = a.lo & UINT32_MAX, a1 = a.lo >> 32, b0 = b.lo & UINT32_MAX, b1 = b.lo >> 32;
   const uint64_t first = a1 * b0 + (a0 * b0 >> 32), second = a0 * b1 + (first & UINT32_MAX);
   const uint64_t carry = a1 * b1 + (first >> 32) + (second >> 32);

   return $_u128_of(a.lo * b.lo, a.lo * b.hi + a.hi * b.lo + carry);
}

/* Shifts of 128 bits by 0 to 127 places. That to the right keeps the sign. */
static inline struct $_u128
$_impl_shift_left(struct $_u128 a, uint64_t count)
{
   if (count >= 64)
      return $_u128_of(0, a.lo << (count & 63));
   return $_u128_of(a.lo << count, a.hi << count | a.lo >> 1 >> (63 - count));
}

static inline struct $_u128
$_impl_shift_right(struct $_u128 a, uint64_t count)
{
   if (count >= 64)
      return $_u128_of((uint64_t)((int64_t)a.hi >> (count & 63)), 0 - (a.hi >> 63));
   return $_u128_of(a.lo >> count | a.hi << 1 << (63 - count), (uint64_t)((int64_t)a.hi >> count));
}

/* Reads the low `width` of 128 bits as two's complement. */
static inline struct $_u128
$_impl_sign_extend_wide(struct $_u128 value, unsigned width)
{
   return $_impl_shift_right($_impl_shift_left(value, 128 - width), 128 - width);
}

/* The absolute value of 128 bits, as an unsigned number. */
static inline struct $_u128
$_impl_magnitude_wide(struct $_u128 value)
{
   return value.hi >> 63 ? $_impl_subtract($_u128_of(0, 0), value) : value;
}

/* Divides unsigned numbers. `b` is from 1 to 2 to the power of 127. */
static inline struct $_u128
$_impl_divide(struct $_u128 a, struct $_u128 b, struct $_u128 *rest)
{
   if ((a.hi | b.hi) == 0) {
      *rest = $_u128_of(a.lo % b.lo, 0);
      return $_u128_of(a.lo / b.lo, 0);
   }

   *rest = $_u128_of(0, 0);
   for (unsigned i = 0; i < 128; i++) {
      *rest = $_impl_shift_left(*rest, 1);
      rest->lo |= a.hi >> 63;
      a = $_impl_shift_left(a, 1);
      if (rest->hi == b.hi ? rest->lo >= b.lo : rest->hi > b.hi) {
         *rest = $_impl_subtract(*rest, b);
         a.lo |= 1;
      }
   }
   return a;
}

/* Euclidean division of signed 128-bit numbers. */
static inline struct $_u128
$_impl_quotient_wide(struct $_u128 a, struct $_u128 b)
{
   struct $_u128 rest;
   struct $_u128 quotient = $_impl_divide($_impl_magnitude_wide(a), $_impl_magnitude_wide(b), &rest);

   if (a.hi >> 63 && !$_impl_is_zero(rest))
      quotient = $_impl_add(quotient, $_u128_of(1, 0));
   return (a.hi ^ b.hi) >> 63 ? $_impl_subtract($_u128_of(0, 0), quotient) : quotient;
}

static inline struct $_u128
$_impl_remainder_wide(struct $_u128 a, struct $_u128 b)
{
   return $_impl_subtract(a, $_impl_multiply($_impl_quotient_wide(a, b), b));
}

/* Little-endian loads. Compilers make one instruction of each. */
static inline uint64_t
$_impl_load16(const uint8_t *p)
{
   return (uint16_t)(p[0] | (unsigned)p[1] << 8);
}

static inline uint64_t
$_impl_load32(const uint8_t *p)
{
   return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

static inline uint64_t
$_impl_load64(const uint8_t *p)
{
   return p[0] | (uint64_t)p[1] << 8 | (uint64_t)p[2] << 16 | (uint64_t)p[3] << 24 |
          (uint64_t)p[4] << 32 | (uint64_t)p[5] << 40 | (uint64_t)p[6] << 48 | (uint64_t)p[7] << 56;
}

/* The byte at `offset`, or 0 past the end. */
static inline uint64_t
$_impl_peek8(const uint8_t *code, size_t size, size_t offset)
{
   return offset < size ? code[offset] : 0;
}

/* The eight bytes at `offset`, with zeros past the end. */
static inline uint64_t
$_impl_peek64(const uint8_t *code, size_t size, size_t offset)
{
   uint64_t value = 0;

   if (size >= offset + 8)
      return $_impl_load64(code + offset);
   for (size_t i = offset; i < size; i++)
      value |= (uint64_t)code[i] << (8 * (i - offset));
   return value;
}

/* The first 64 bits of code at `address`, unless that lies outside it. */
static inline bool
$_impl_code_at(const struct $_context *context, struct $_u128 address, bool big_endian, uint64_t *result)
{
   const struct $_u128 offset = $_impl_subtract(address, $_u128_of(context->origin, 0));

   if (offset.hi != 0 || offset.lo >= context->code_size)
      return false;

   const uint64_t bytes = $_impl_peek64(context->code + offset.lo, context->code_size - (size_t)offset.lo, 0);
   *result = bytes;
   for (unsigned i = 0; big_endian && i < 8; i++)
      *result = *result << 8 | (bytes >> (8 * i) & 0xff);
   return true;
}

/* Replaces `width` bits from bit `at` on with the low bits of `value`. */
static inline void
$_impl_insert(uint8_t *code, unsigned at, unsigned width, uint64_t value)
{
   while (width > 0) {
      const unsigned shift = at % 8, count = width < 8 - shift ? width : 8 - shift;
      const unsigned mask = ((1u << count) - 1) << shift;

      code[at / 8] = (uint8_t)((code[at / 8] & ~mask) | ((value << shift) & mask));
      value >>= count;
      at += count;
      width -= count;
   }
}

/* The constant bits in one byte of a layout. */
struct $_impl_fixed {
   uint16_t offset;
   uint8_t mask, value;
};

/* Whether `code` has those of the constants that lie within it. */
static inline bool
$_impl_agrees(const uint8_t *code, size_t size, const struct $_impl_fixed *fixed, size_t count)
{
   for (size_t i = 0; i < count; i++) {
      if (fixed[i].offset < size && (code[fixed[i].offset] & fixed[i].mask) != fixed[i].value)
         return false;
   }
   return true;
}

/* The bits of a word that a search has claimed, and their values. */
struct $_impl_claims {
   struct $_u128 mask, bits;
};

/* Claims bits, and says whether that agrees with the earlier claims. */
static inline bool
$_impl_claim(struct $_impl_claims *claims, struct $_u128 mask, struct $_u128 bits)
{
   const struct $_u128 differing = $_impl_and($_impl_xor(claims->bits, bits), claims->mask);

   claims->mask = $_impl_or(claims->mask, mask);
   claims->bits = $_impl_or(claims->bits, bits);
   return $_impl_is_zero($_impl_and(differing, mask));
}

/* Whether a value, or the lack of one, is what is asked. */
static inline bool
$_impl_allows(const struct $_want *want, bool exists, struct $_u128 value)
{
   switch (want->kind) {
   case $$_WANT_NONE:
      return !exists;
   case $$_WANT_SOME:
      return exists;
   case $$_WANT_VALUE:
      return exists && $_impl_equal(want->value, value);
   default:
      return true;
   }
}

/* Asks more of a value, and says whether that agrees with what was asked before. */
static inline bool
$_impl_ask(struct $_want *want, enum $_want_kind kind, struct $_u128 value)
{
   if (want->kind == $$_WANT_FREE || (want->kind == $$_WANT_SOME && kind == $$_WANT_VALUE)) {
      want->kind = kind;
      want->value = value;
      return true;
   }
   if (kind == $$_WANT_VALUE)
      return $_impl_allows(want, true, value);
   return (want->kind == $$_WANT_NONE) == (kind == $$_WANT_NONE);
}

