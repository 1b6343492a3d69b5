/*
 * Starts a line. Its text follows a blank, so that one rule drops a blank both at the start of the
 * line and after another.
 */
static inline char *
$_impl_start(char *line)
{
   line[0] = ' ';
   return line + 1;
}

/* Takes back a blank at the end of a line. */
static inline char *
$_impl_unblank(char *out)
{
   return out - (out[-1] == ' ');
}

/* Copies a line as snprintf would. */
static inline size_t
$_impl_finish(char *buffer, size_t size, const char *line, const char *out)
{
   size_t length = (size_t)(out - line) - 1;

   if (length > 0 && out[-1] == ' ')
      length--;
   if (size > 0) {
      const size_t kept = length < size ? length : size - 1;

      memcpy(buffer, line + 1, kept);
      buffer[kept] = '\0';
   }
   return length;
}

/* Cuts a line short at its first blank. */
static inline char *
$_impl_first_word(char *line, char *out)
{
   char *blank = out ? (char *)memchr(line + 1, ' ', (size_t)(out - line) - 1) : NULL;

   return blank ? blank : out;
}

/* Adds a string to a line. */
static inline char *
$_impl_put(char *out, const char *text, size_t length)
{
   memcpy(out, text, length);
   return out + length;
}

/* Adds a string that may be missing, or start with a blank. */
static inline char *
$_impl_put_any(char *out, const char *text)
{
   if (!text)
      return NULL;
   return $_impl_put(text[0] == ' ' ? $_impl_unblank(out) : out, text, strlen(text));
}

/* Adds a minus, or a plus if that is asked for. */
static inline char *
$_impl_sign(char *out, bool is_negative, bool plus)
{
   *out = is_negative ? '-' : '+';
   return out + (is_negative || plus);
}

/* Adds at least `least` decimal digits. */
static inline char *
$_impl_decimal(char *out, uint64_t value, unsigned least)
{
   unsigned count = 1;

   for (uint64_t limit = 10; value >= limit && count < 20; limit *= 10)
      count++;
   if (count < least)
      count = least;
   for (unsigned i = count; i > 1; i--, value /= 10)
      out[i - 1] = (char)('0' + value % 10);
   out[0] = (char)('0' + value);
   return out + count;
}

/* Adds at least `least` digits of `bits` bits each. */
static inline char *
$_impl_digits(char *out, uint64_t value, unsigned bits, bool upper, unsigned least)
{
   const char *digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
   unsigned count = least > 1 ? least : 1;

   while (count * bits < 64 && value >> (count * bits))
      count++;
   for (unsigned i = count; i > 0; i--, value >>= bits)
      out[i - 1] = digits[value & ((1u << bits) - 1)];
   return out + count;
}

/* Adds an unsigned number of up to 128 bits, fifteen digits at a time. */
static inline char *
$_impl_digits_wide(char *out, struct $_u128 value, unsigned radix, bool upper, unsigned least)
{
   if (value.hi != 0) {
      const uint64_t split = radix == 10 ? UINT64_C(1000000000000000) : UINT64_C(1) << (radix == 2 ? 15 : 60);
      const struct $_u128 high = $_impl_divide(value, $_u128_of(split, 0), &value);

      out = $_impl_digits_wide(out, high, radix, upper, least > 15 ? least - 15 : 1);
      least = 15;
   }
   if (radix == 10)
      return $_impl_decimal(out, value.lo, least);
   return $_impl_digits(out, value.lo, radix == 2 ? 1 : 4, upper, least);
}

/* Replaces a line with the bits of a word that has no text. */
static inline char *
$_impl_raw(char *line, struct $_u128 bits, unsigned width)
{
   const unsigned count = (width + 3) / 4;
   char *out = $_impl_put($_impl_start(line), ".raw 0x", 7);

   if (count > 16)
      out = $_impl_digits(out, bits.hi, 4, false, count - 16);
   return $_impl_digits(out, bits.lo, 4, false, count > 16 ? 16 : count);
}

/* A natural number that is large enough to scale any double and 560 digits by, lowest limb first. */
struct $_impl_big {
   unsigned count;
   uint32_t limbs[96];
};

static inline void
$_impl_big_multiply_add(struct $_impl_big *big, uint32_t factor, uint64_t carry)
{
   for (unsigned i = 0; i < big->count; i++, carry >>= 32) {
      carry += (uint64_t)big->limbs[i] * factor;
      big->limbs[i] = (uint32_t)carry;
   }
   if (carry)
      big->limbs[big->count++] = (uint32_t)carry;
}

static inline void
$_impl_big_multiply(struct $_impl_big *big, uint32_t factor)
{
   $_impl_big_multiply_add(big, factor, 0);
}

static inline void
$_impl_big_set(struct $_impl_big *big, uint64_t value, int twos, int tens)
{
   big->limbs[0] = (uint32_t)value;
   big->limbs[1] = (uint32_t)(value >> 32);
   big->count = value >> 32 ? 2 : 1;
   for (; twos > 0; twos -= 31)
      $_impl_big_multiply(big, UINT32_C(1) << (twos < 31 ? twos : 31));
   for (; tens > 0; tens--)
      $_impl_big_multiply(big, 10);
}

/* The sign of `a` times `times_a`, plus `b` times `times_b`, less `c`. */
static inline int
$_impl_big_compare(const struct $_impl_big *a, int times_a, const struct $_impl_big *b, int times_b,
                   const struct $_impl_big *c)
{
   int64_t carry = 0;
   uint32_t any = 0;

   for (unsigned i = 0; i < a->count || i < b->count || i < c->count; i++, carry >>= 32) {
      carry += i < a->count ? (int64_t)a->limbs[i] * times_a : 0;
      carry += i < b->count ? (int64_t)b->limbs[i] * times_b : 0;
      carry -= i < c->count ? (int64_t)c->limbs[i] : 0;
      any |= (uint32_t)carry;
   }
   return carry < 0 ? -1 : carry > 0 || any;
}

/* Takes `b` from `a` as often as it can, which is less than ten times, and says how often. */
static inline int
$_impl_big_divide(struct $_impl_big *a, const struct $_impl_big *b)
{
   int times = 0;

   for (; $_impl_big_compare(a, 1, a, 0, b) >= 0; times++) {
      int64_t carry = 0;

      for (unsigned i = 0; i < a->count; i++, carry >>= 32) {
         carry += (int64_t)a->limbs[i] - (i < b->count ? b->limbs[i] : 0);
         a->limbs[i] = (uint32_t)carry;
      }
   }
   return times;
}

/*
 * The fewest digits that read back as `significand` times two to the power of `power`, by Steele and
 * White's method. What lies within two quarters of the last place above it, or `below` quarters
 * below it, reads back so.
 * The number is 0.DIGITS times ten to the power of `*point`.
 */
static inline unsigned
$_impl_shortest(char *digits, int *point, uint64_t significand, int power, int below, bool is_even)
{
   struct $_impl_big rest, unit, scale;
   const int limit = is_even ? 0 : 1;
   int bits = power;
   unsigned count = 0;

   for (uint64_t each = significand; each; each >>= 1)
      bits++;
   /* Too low by two at most. */
   *point = ((bits - 1) * 78913 + (1 << 30)) / (1 << 18) - (1 << 12);
   $_impl_big_set(&rest, significand * 4, power - 2, -*point);
   $_impl_big_set(&unit, 1, power - 2, -*point);
   $_impl_big_set(&scale, 1, 2 - power, *point);
   for (; $_impl_big_compare(&rest, 1, &unit, 2, &scale) >= limit; ++*point)
      $_impl_big_multiply(&scale, 10);

   for (bool down = false, up = false; !down && !up;) {
      $_impl_big_multiply(&rest, 10);
      $_impl_big_multiply(&unit, 10);
      const int digit = $_impl_big_divide(&rest, &scale);

      down = $_impl_big_compare(&unit, below, &unit, 0, &rest) >= limit;
      up = $_impl_big_compare(&rest, 1, &unit, 2, &scale) >= limit;
      digits[count++] = (char)('0' + digit + (up && (!down || $_impl_big_compare(&rest, 2, &rest, 0, &scale) >= 0)));
   }
   return count;
}

/*
 * Adds a float with so many bits of exponent and fraction, in the fewest digits that give it back as
 * a C float, or as a double if it is too large for that. The locale plays no part.
 */
static inline char *
$_impl_float(char *out, uint64_t bits, unsigned exponent, unsigned fraction)
{
   const bool is_single = exponent <= 8 && fraction <= 23;
   const uint64_t leading = UINT64_C(1) << (is_single ? 23 : 52);
   const int top = (1 << exponent) - 1, biased = (int)(bits >> fraction & (unsigned)top);
   uint64_t significand = bits & ((UINT64_C(1) << fraction) - 1);
   int power = (biased ? biased : 1) - top / 2 - (int)fraction, point;
   char digits[20];

   if (biased == top && significand) {
      out = $_impl_put(out, "nan(0x", 6);
      out = $_impl_digits(out, bits & UINT64_MAX >> (63 - exponent - fraction), 4, false, 1);
      return $_impl_put(out, ")", 1);
   }
   out = $_impl_sign(out, bits >> (exponent + fraction) & 1, false);
   if (biased == top || (!biased && !significand))
      return $_impl_put(out, biased ? "inf" : "0.0", 3);

   significand |= (uint64_t)(biased != 0) << fraction;
   for (; significand < leading && power > (is_single ? -149 : -1074); power--)
      significand <<= 1;

   const bool is_even = significand % 2 == 0 || significand < leading;
   const int count = (int)$_impl_shortest(digits, &point, significand, power, significand == leading ? 1 : 2, is_even);

   if (point < -3 || point > 16) {
      *out++ = digits[0];
      if (count > 1)
         out = $_impl_put($_impl_put(out, ".", 1), digits + 1, (size_t)count - 1);
      out = $_impl_sign($_impl_put(out, "e", 1), point < 1, false);
      return $_impl_decimal(out, $_impl_magnitude(point - 1), 1);
   }
   for (int i = point < 1 ? point - 1 : 0; i < count || i <= point; i++) {
      if (i == point)
         *out++ = '.';
      *out++ = i >= 0 && i < count ? digits[i] : '0';
   }
   return out;
}

