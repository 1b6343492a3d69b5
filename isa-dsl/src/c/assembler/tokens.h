/*
 * Reads literals, numbers and names in a line, which has a terminator. Case does not matter. Blanks
 * are free, except that they part two words and cannot stand within one.
 */
static inline bool
$_impl_is_blank(char c)
{
   return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
}

static inline char
$_impl_lower(char c)
{
   return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool
$_impl_is_letter(char c)
{
   return $_impl_lower(c) >= 'a' && $_impl_lower(c) <= 'z';
}

static inline bool
$_impl_is_digit(char c)
{
   return c >= '0' && c <= '9';
}

static inline bool
$_impl_is_word(char c)
{
   return $_impl_is_letter(c) || $_impl_is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

static inline bool
$_impl_is_dollar(char c)
{
   return c == 0x24;
}

static inline bool
$_impl_follows_word(const char *line, uint32_t at)
{
   return at > 0 && $_impl_is_word(line[at - 1]);
}

static inline uint32_t
$_impl_skip_blanks(const char *line, uint32_t at)
{
   while ($_impl_is_blank(line[at]))
      at++;
   return at;
}

/* Whether `wanted` stands at `*at`, which moves to its end, or to where the line departs from it. */
static bool
$_impl_literal(const char *line, uint32_t *at, struct $_impl_span wanted)
{
   for (size_t i = 0; i < wanted.length; i++) {
      const char c = wanted.text[i];

      if (c == ' ') {
         if ($_impl_follows_word(line, *at) && $_impl_is_word(line[*at]))
            return false;
         *at = $_impl_skip_blanks(line, *at);
         continue;
      }
      if ($_impl_is_blank(line[*at]) && !($_impl_is_word(c) && $_impl_follows_word(line, *at)))
         *at = $_impl_skip_blanks(line, *at);
      if (!line[*at] || $_impl_lower(line[*at]) != $_impl_lower(c))
         return false;
      ++*at;
   }
   return true;
}

static inline bool
$_impl_stands_at(const char *line, uint32_t at, struct $_impl_span wanted)
{
   return $_impl_literal(line, &at, wanted);
}

/* Where the name of a label that starts at `at` ends; 0 if none does. */
static inline uint32_t
$_impl_name_end(const char *line, uint32_t at)
{
   uint32_t end = at;

   if ($_impl_is_digit(line[at]) || $_impl_is_dollar(line[at]))
      return 0;
   while ($_impl_is_word(line[end]) || line[end] == '.' || line[end] == '@' ||
          $_impl_is_dollar(line[end]))
      end++;
   return end > at ? end : 0;
}

/* A number in a line. `end` is 0 if there is none, and one that is too large has no value. */
struct $_impl_token {
   struct $_impl_bits number;
   uint32_t end;
};

static inline struct $_impl_token
$_impl_token_of(struct $_impl_bits number, uint32_t end)
{
   const struct $_impl_token token = {number, end};
   return token;
}

/* The value of a digit; 16 for any other character. */
static inline uint32_t
$_impl_digit(char c)
{
   if ($_impl_is_digit(c))
      return (uint32_t)(c - '0');
   c = $_impl_lower(c);
   return c >= 'a' && c <= 'f' ? (uint32_t)(c - 'a' + 10) : 16;
}

static struct $_impl_token
$_impl_read_digits(const char *line, uint32_t start, uint32_t radix, bool may_group)
{
   struct $_u128 value = $_impl_zero;
   bool fits = true;
   uint32_t at = start;

   for (;; at++) {
      if (may_group && at > start && line[at] == '_' && $_impl_digit(line[at + 1]) < radix)
         continue;
      if ($_impl_digit(line[at]) >= radix)
         break;

      /* Each half has room for its carry. */
      struct $_u128 low = $_impl_multiply($_u128_of(value.lo, 0), $_u128_of(radix, 0));
      struct $_u128 high = $_impl_multiply($_u128_of(value.hi, 0), $_u128_of(radix, 0));

      low = $_impl_add(low, $_u128_of($_impl_digit(line[at]), 0));
      high = $_impl_add(high, $_u128_of(low.hi, 0));
      fits = fits && high.hi == 0;
      value = $_u128_of(low.lo, high.lo);
   }
   return $_impl_token_of(fits ? $_impl_whole(value) : $_impl_none, at > start ? at : 0);
}

/* An integer in any radix. Without a prefix, its digits are those of `plain`. */
static struct $_impl_token
$_impl_read_integer(const char *line, uint32_t at, uint32_t plain)
{
   struct $_impl_token token = $_impl_token_of($_impl_none, 0);

   at = $_impl_skip_blanks(line, at);
   const bool is_negative = line[at] == '-';
   if (is_negative || line[at] == '+')
      at = $_impl_skip_blanks(line, at + 1);

   if (line[at] == '0' && $_impl_lower(line[at + 1]) == 'x')
      token = $_impl_read_digits(line, at + 2, 16, true);
   else if (line[at] == '0' && $_impl_lower(line[at + 1]) == 'b' && plain != 16)
      token = $_impl_read_digits(line, at + 2, 2, true);
   if (!token.end)
      token = $_impl_read_digits(line, at, plain, true);

   if (is_negative && !$_impl_is_zero(token.number.value)) {
      const struct $_u128 value = $_impl_subtract($_impl_zero, token.number.value);

      token.number = $_impl_is_negative(value) ? $_impl_whole(value) : $_impl_none;
   }
   return token;
}

/* Whether `value`, which was read at `at`, is negative only because it has 128 bits. */
static inline bool
$_impl_has_wrapped(const char *line, uint32_t at, struct $_u128 value)
{
   return $_impl_is_negative(value) && line[$_impl_skip_blanks(line, at)] != '-';
}

/* A number that is not negative: `significand` times two to the power of `power`. */
struct $_impl_real {
   uint64_t significand;
   int power;
};

/*
 * Rounds `*real`, whose significand is 0 or has its top bit set, to the nearest float with so many
 * bits of exponent and fraction. Gives its bits, which are those of infinity or above if it is too
 * large.
 */
static uint64_t
$_impl_round(struct $_impl_real *real, uint32_t exponent, uint32_t fraction, bool *is_exact)
{
   const int bias = (1 << (exponent - 1)) - 1;
   const int leading = real->power + 63 < 1 - bias ? 1 - bias : real->power + 63;
   const uint32_t dropped = (uint32_t)(leading - (int)fraction - real->power);

   if (real->significand == 0)
      return 0;

   /* The high half is kept, and the low half decides whether to round up. */
   const struct $_u128 parts = $_impl_shift_down($_u128_of(0, real->significand), dropped);
   const uint64_t half = UINT64_C(1) << 63;
   const uint64_t kept = parts.hi + (parts.lo > half || (parts.lo == half && parts.hi % 2));

   *is_exact = *is_exact && parts.lo == 0 && kept != 0;
   real->significand = kept;
   real->power = leading - (int)fraction;
   for (; real->significand != 0 && real->significand < half; real->power--)
      real->significand <<= 1;
   /* The leading 1 of a normal number carries into the exponent. */
   return leading > bias ? UINT64_MAX : ((uint64_t)(leading + bias - 1) << fraction) + kept;
}

/*
 * The digits from `start` to `end`, which may have a point, times ten to the power of `tens`. The
 * lowest bit of the significand is set if any further bit would be. The locale plays no part.
 */
static struct $_impl_real
$_impl_from_decimal(const char *line, uint32_t start, uint32_t end, int tens)
{
   struct $_impl_real real = {0, -63};
   struct $_impl_big rest, scale;
   bool is_fraction = false;
   int count = 0;

   $_impl_big_set(&rest, 0, 0, 0);
   for (uint32_t at = start; at < end; at++) {
      tens -= is_fraction;
      if (line[at] == '.') {
         is_fraction = true;
      } else if (count > 0 || line[at] != '0') {
         $_impl_big_multiply_add(&rest, 10, $_impl_digit(line[at]));
         count++;
      }
   }
   if (count == 0)
      return real;
   /* Far outside the range of a double, only the direction matters. */
   if (count + tens > 310 || count + tens < -330) {
      real.significand = UINT64_MAX;
      real.power = tens > -count ? 2000 : -2000;
      return real;
   }

   $_impl_big_set(&scale, 1, 0, -tens);
   for (; tens > 0; tens--)
      $_impl_big_multiply(&rest, 10);
   for (; $_impl_big_compare(&rest, 1, &rest, 0, &scale) > 0; real.power++)
      $_impl_big_multiply(&scale, 2);
   for (real.power += 64; real.significand >> 63 == 0; real.power--) {
      real.significand = real.significand << 1 | (uint64_t)$_impl_big_divide(&rest, &scale);
      $_impl_big_multiply(&rest, 2);
   }
   for (unsigned i = 0; i < rest.count; i++)
      real.significand |= rest.limbs[i] != 0;
   return real;
}

static inline uint32_t
$_impl_skip_digits(const char *line, uint32_t at)
{
   while ($_impl_is_digit(line[at]))
      at++;
   return at;
}

static inline uint32_t
$_impl_skip_sign(const char *line, uint32_t at)
{
   return at + (line[at] == '-' || line[at] == '+');
}

/* A decimal float, `inf`, or the bits themselves as `nan(0x...)` or `0x...`. */
static struct $_impl_token
$_impl_read_float(const char *line, uint32_t at, uint32_t exponent, uint32_t fraction)
{
   const uint32_t start = $_impl_skip_blanks(line, at), first = $_impl_skip_sign(line, start);
   const uint64_t sign = (uint64_t)(line[start] == '-') << (exponent + fraction);
   const uint64_t infinity = ((UINT64_C(1) << exponent) - 1) << fraction;
   const struct $_impl_token missing = $_impl_token_of($_impl_none, 0);

   at = start;
   if ($_impl_literal(line, &at, $_impl_span_of("nan(", 4))) {
      struct $_impl_token token = $_impl_read_integer(line, at, 10);

      return token.end && $_impl_literal(line, &token.end, $_impl_span_of(")", 1)) ? token : missing;
   }
   if ($_impl_stands_at(line, start, $_impl_span_of("0x", 2)))
      return $_impl_read_integer(line, start, 10);

   const bool is_infinite =
      !$_impl_is_blank(line[first]) && $_impl_stands_at(line, first, $_impl_span_of("inf", 3));
   const uint32_t point = is_infinite ? first + 3 : $_impl_skip_digits(line, first);
   const bool has_point = line[point] == '.' && !$_impl_is_letter(line[point + 1]);
   const uint32_t last = has_point ? $_impl_skip_digits(line, point + 1) : point;
   uint32_t end = last;
   int tens = 0;

   if ($_impl_lower(line[last]) == 'e' && $_impl_is_digit(line[$_impl_skip_sign(line, last + 1)])) {
      for (end = $_impl_skip_sign(line, last + 1); $_impl_is_digit(line[end]); end++)
         tens = tens < 10000 ? tens * 10 + (line[end] - '0') : tens;
      tens = line[last + 1] == '-' ? -tens : tens;
   }
   if (is_infinite)
      return end == point ? $_impl_token_of($_impl_exactly(sign | infinity), end) : missing;
   if (last == first + has_point)
      return missing;

   /* The assembler reads a double first, so this rounds twice too. */
   struct $_impl_real real = $_impl_from_decimal(line, first, last, tens);
   const bool is_zero = real.significand == 0;
   bool is_exact = true;

   $_impl_round(&real, 11, 52, &is_exact);
   const uint64_t bits = $_impl_round(&real, exponent, fraction, &is_exact);

   /* A decimal is rounded, but not to zero or infinity. An integer must be exact, in 128 bits. */
   const bool is_least = sign != 0 && real.power == 64 && real.significand << 1 == 0;
   const bool stays = end > point || (is_exact && (real.power < 64 || is_least));
   const bool is_faithful = bits == 0 ? is_zero : bits < infinity && stays;

   return $_impl_token_of(is_faithful ? $_impl_exactly(sign | bits) : $_impl_none, end);
}

/* The radix of the style of a hole; 0 for a float. */
static inline uint32_t
$_impl_radix(uint32_t style)
{
   return style % $$_IMPL_STYLE_EXPONENT;
}

static inline uint32_t
$_impl_style_exponent(uint32_t style)
{
   return style % $$_IMPL_STYLE_FRACTION / $$_IMPL_STYLE_EXPONENT;
}

static inline uint32_t
$_impl_style_fraction(uint32_t style)
{
   return style / $$_IMPL_STYLE_FRACTION;
}

/* Whether an integer at `at` is part of a name such as `r12`, where it has nothing but digits. */
static inline bool
$_impl_is_in_name(const char *line, uint32_t at, uint32_t style)
{
   return !(style & ($$_IMPL_STYLE_PREFIX | $$_IMPL_STYLE_PLUS)) && $_impl_follows_word(line, at) &&
          line[at] != '-';
}

/* The number that `style` could have printed at `at`. */
static inline struct $_impl_token
$_impl_read_number(const char *line, uint32_t at, uint32_t style)
{
   const uint32_t radix = $_impl_radix(style);

   if (radix == 0)
      return $_impl_read_float(line, at, $_impl_style_exponent(style), $_impl_style_fraction(style));
   if ($_impl_is_in_name(line, at, style))
      return $_impl_read_digits(line, at, radix, false);
   return $_impl_read_integer(line, at, style & $$_IMPL_STYLE_PREFIX ? 10 : radix);
}

/*
 * What a `numbers` line makes of the text at `at` as a value of `term`, if that is news to the plain
 * reading. An integer may be written as the other with the same bits, and a float fills each lane.
 */
static struct $_impl_token
$_impl_read_by_rule(const char *line, uint32_t at, uint32_t style, uint32_t rule, uint32_t term)
{
   const uint32_t exponent = rule % $$_IMPL_RULE_WIDTH, size = rule / $$_IMPL_RULE_WIDTH;
   const struct $_u128 low = $_impl_lowest(term), high = $_impl_highest(term);
   const uint32_t room = $_impl_count_ones(high);
   const bool is_unsigned = $_impl_is_zero(low) && $_impl_equal(high, $_impl_ones(room));
   const struct $_impl_token missing = $_impl_token_of($_impl_none, 0);

   if ($_impl_radix(style) == 0 || $_impl_is_in_name(line, at, style))
      return missing;

   const struct $_impl_token plain = $_impl_read_number(line, at, style);

   if (exponent == 0) {
      const struct $_u128 value = plain.number.value, top = $_impl_shift_right(value, size - 1);

      if (!plain.end || $_impl_has_wrapped(line, at, value))
         return missing;
      if ($_impl_equal(top, $_u128_of(1, 0)) && $_impl_is_negative(low))
         return $_impl_token_of($_impl_whole($_impl_sign_extend_wide(value, size)), plain.end);
      if ($_impl_equal(top, $_impl_all) && is_unsigned && room == size)
         return $_impl_token_of($_impl_whole($_impl_and(value, high)), plain.end);
      return missing;
   }

   const uint32_t width = 1 + exponent + size;
   struct $_impl_token token = $_impl_read_float(line, at, exponent, size);
   const struct $_u128 lane = token.number.value;

   if (!is_unsigned || room < width || room % width != 0 || token.end <= plain.end)
      return missing;
   if (!$_impl_covers($_impl_ones(width), lane))
      return $_impl_token_of($_impl_none, token.end);
   for (uint32_t shift = width; shift < room; shift += width)
      token.number.value = $_impl_or(token.number.value, $_impl_shift_left(lane, shift));
   return token;
}

