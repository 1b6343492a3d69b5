/* Matches each line against its script, and constrains what the holes and the rows say. */

/* A label is spelled as this and its number. A bare `@8` could be an operand. */
static const char $_impl_label_prefix[] = "label@";

static inline const char *
$_impl_current_line(const struct $_impl_search *s)
{
   return s->job->statements[s->cursor.statement].text;
}

static inline struct $_impl_origin
$_impl_stretch(const struct $_impl_search *s, uint32_t start, uint32_t end)
{
   const struct $_impl_origin origin = {(uint16_t)s->cursor.statement, (uint16_t)start, (uint16_t)end};
   return origin;
}

/* Fails because the line departs from its script at `at`. */
static inline bool
$_impl_refuse_syntax(struct $_impl_search *s, uint32_t at)
{
   $_impl_note(s, $$_IMPL_UNEXPECTED, $_impl_stretch(s, at, at), 0);
   return false;
}

/* Moves the cursor to `end`. The text from `start` is the origin of the constraints that follow. */
static void
$_impl_speak_for(struct $_impl_search *s, uint32_t start, uint32_t end)
{
   const char *line = $_impl_current_line(s);

   s->cursor.at = end;
   if (!s->job->notes)
      return;
   /* A message shows the whole word, and not just the digits of `r4`. */
   for (start = $_impl_min($_impl_skip_blanks(line, start), end); start < end && start > 0; start--) {
      const char c = line[start - 1];

      if (!$_impl_is_letter(c) && !$_impl_is_digit(c) && !$_impl_is_dollar(c))
         break;
   }
   while (end > start && $_impl_is_blank(line[end - 1]))
      end--;
   s->now.origin = $_impl_stretch(s, start, end);
}

static inline bool
$_impl_match_literal(struct $_impl_search *s, uint32_t at, uint32_t length)
{
   return $_impl_literal($_impl_current_line(s), &s->cursor.at, $_impl_letters_at(at, length)) ||
          $_impl_refuse_syntax(s, s->cursor.at);
}

/* Takes the text up to the end of `token` as that value of `term`. */
static inline bool
$_impl_take_token(struct $_impl_search *s, uint32_t term, struct $_impl_token token)
{
   $_impl_speak_for(s, s->cursor.at, token.end);
   if (token.number.state == $$_IMPL_NONE)
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   return $_impl_constrain(s, term, token.number);
}

static bool
$_impl_match_number(struct $_impl_search *s, uint32_t term, uint32_t style)
{
   const char *line = $_impl_current_line(s);
   struct $_impl_token token = $_impl_read_number(line, s->cursor.at, style);
   const struct $_u128 value = token.number.value;
   const uint32_t float_width = 1 + $_impl_style_exponent(style) + $_impl_style_fraction(style);
   const struct $_u128 mask = $_impl_radix(style) ? $_impl_all : $_impl_ones(float_width);
   bool is_meant = $_impl_covers(mask, value);

   if (!token.end)
      return $_impl_refuse_syntax(s, $_impl_skip_blanks(line, s->cursor.at));
   /* With the top bit set, it is either negative or of 128 bits, and the term may take only one. */
   if ($_impl_is_negative(value)) {
      const bool is_full = $_impl_equal($_impl_subtract($_impl_highest(term), $_impl_lowest(term)), $_impl_all);

      if ($_impl_has_wrapped(line, s->cursor.at, value))
         is_meant &= is_full;
      else
         is_meant &= !is_full || !$_impl_has_flag(term, $$_IMPL_NODE_IS_BITS);
   }
   token.number = is_meant ? $_impl_within(token.number, mask) : $_impl_none;
   return $_impl_take_token(s, term, token);
}

/* The address of the label that is spelled from `start` to `end`; none if it has none. */
static struct $_impl_bits
$_impl_label_address(struct $_impl_job *job, const char *line, uint32_t start, uint32_t end)
{
   const uint32_t length = sizeof($_impl_label_prefix) - 1;

   if (strncmp(line + start, $_impl_label_prefix, length) != 0)
      return $_impl_none;

   const struct $_impl_token token = $_impl_read_digits(line, start + length, 10, false);
   const uint32_t label = $_impl_clamp(token.number.value, UINT32_MAX);

   if (token.end != end || !$_impl_is_label(job->code, label))
      return $_impl_none;
   job->reads_label = true;
   $_impl_see(job, $$_IMPL_SEES_LABEL, label);

   const uint32_t offset = $_impl_label_offset(job->code, label);
   if (offset != $$_IMPL_NOTHING)
      return $_impl_exactly(job->code->origin + offset);
   if (job->purpose == $$_IMPL_DRAFT)
      return $_impl_exactly(job->code->origin + job->offset + job->smallest);
   return $_impl_none;
}

/* A target that is written as a number, in bytes from `base`. A name there ends at `name_end`. */
static struct $_impl_token
$_impl_read_target(const struct $_impl_search *s, struct $_impl_hole hole, struct $_u128 base,
                   uint32_t name_end)
{
   const char *line = $_impl_current_line(s);
   const bool is_hex = $_impl_radix(hole.style) == 16;
   uint32_t start = s->cursor.at;

   /* A name such as `loop_7` is a label: were it an address, a lost label would go unnoticed. */
   if (!$_impl_literal(line, &start, $_impl_letters_at(hole.prefix_at, hole.prefix_len)) || name_end > start)
      return $_impl_token_of($_impl_none, 0);

   const struct $_impl_token token = $_impl_read_number(line, start + (line[start] == '+'), hole.style);
   struct $_u128 number = token.number.value;

   if (token.number.state == $$_IMPL_NONE || $_impl_has_wrapped(line, start, number) ||
       $_impl_magnitude_wide(number).hi >= (is_hex ? 1u : 2u))
      return $_impl_token_of($_impl_none, token.end);

   /* Hex wraps to 64 bits, so the address meant is the nearer one. */
   const struct $_u128 distance = $_impl_subtract($_impl_add(number, base), $_u128_of($_impl_here(s), 0));
   if (is_hex && $_impl_less($_u128_of(INT64_MAX, 0), distance))
      number.hi--;
   return $_impl_token_of($_impl_whole($_impl_multiply(number, $_u128_of(hole.unit, 0))), token.end);
}

static bool
$_impl_match_label(struct $_impl_search *s, uint32_t term, struct $_impl_hole hole)
{
   const char *line = $_impl_current_line(s);
   const uint32_t start = $_impl_skip_blanks(line, s->cursor.at), end = $_impl_name_end(line, start);
   const struct $_u128 base = {hole.base == 0 ? 0 : hole.base == 1 ? $_impl_here(s) : $_impl_end(s), 0};
   struct $_impl_token token = $_impl_token_of($_impl_none, end);

   if (end) {
      s->has_read_place = true;
      token.number = $_impl_label_address(s->job, line, start, end);
   }
   if (token.number.state == $$_IMPL_SOME)
      token.number.value = $_impl_subtract(token.number.value, base);
   else
      token = $_impl_read_target(s, hole, base, end);

   if (token.end) {
      if (!$_impl_is_zero($_impl_remainder_wide(token.number.value, $_u128_of(hole.unit, 0))))
         token.number = $_impl_none;
      return $_impl_take_token(s, term, token);
   }
   if (!end)
      return $_impl_refuse_syntax(s, start);

   $_impl_speak_for(s, s->cursor.at, end);
   /* Any word could be a label, so only one that is spelled as ours is worth a message. */
   if (strncmp(line + s->now.origin.start, $_impl_label_prefix, sizeof($_impl_label_prefix) - 1) == 0)
      $_impl_refuse(s, $$_IMPL_UNBOUND);
   return s->job->purpose == $$_IMPL_SPELL;
}

/* Matches a number or a label as a listing has it. */
static inline bool
$_impl_match_hole(struct $_impl_search *s, uint32_t term, struct $_impl_hole hole)
{
   return hole.unit ? $_impl_match_label(s, term, hole) : $_impl_match_number(s, term, hole.style);
}

/* Takes that one of the readings which the `numbers` lines give a hole, or after those the plain. */
static bool
$_impl_take_spelling(struct $_impl_search *s, struct $_impl_point *point, uint32_t option)
{
   const struct $_impl_statement *statement = &s->job->statements[s->cursor.statement];
   const struct $_impl_hole hole = $_impl_hole_at(point->other);
   const uint32_t at = s->cursor.at;

   for (uint32_t i = 0; !hole.unit && i < statement->rule_count; i++) {
      struct $_impl_rules rules;

      memcpy(&rules, statement->rules + i * sizeof(rules), sizeof(rules));
      for (uint32_t j = 0; rules.start <= at && at < rules.end && j < $_impl_length(rules.list); j++) {
         const struct $_impl_token token =
            $_impl_read_by_rule(statement->text, at, hole.style, $_impl_nth(rules.list, j), point->term);

         if (token.end && option-- == 0)
            return $_impl_take_token(s, point->term, token);
      }
   }
   point->among = $$_IMPL_AMONG_NOTHING;
   return $_impl_match_hole(s, point->term, hole);
}

static inline struct $_impl_symbol
$_impl_nth_symbol(uint32_t symbols, uint32_t index)
{
   return $_impl_symbol_at(symbols + 1 + index * $$_IMPL_SYMBOL_WORDS);
}

static inline bool
$_impl_take_symbol(struct $_impl_search *s, uint32_t term, struct $_impl_symbol symbol)
{
   const uint32_t start = s->cursor.at;

   if (!$_impl_match_literal(s, symbol.at, symbol.len))
      return false;
   $_impl_speak_for(s, start, s->cursor.at);
   return $_impl_constrain(s, term, $_impl_exactly(symbol.value));
}

/* Takes the row whose text runs from `start` to the cursor. */
static inline bool
$_impl_end_text(struct $_impl_search *s, uint32_t row, uint32_t index, uint32_t start)
{
   $_impl_speak_for(s, start, s->cursor.at);
   return $_impl_take_row(s, row, index, start == s->cursor.at);
}

/* Goes into row `index` of a choice. A row that is one string is done at once. */
static bool
$_impl_begin_text(struct $_impl_search *s, uint32_t row, uint32_t choice, uint32_t index)
{
   const uint32_t script = $_impl_nth($_impl_choice_at(choice).scripts, index);
   const struct $_impl_element first = $_impl_element_at(script);
   const struct $_impl_frame frame = {row, index, s->cursor};

   if (first.step == $$_IMPL_STEP_ONLY_LITERAL)
      return $_impl_match_literal(s, first.a, first.b) && $_impl_end_text(s, row, index, frame.outer.at);
   if (!$_impl_has_room(s, s->now.frames, $$_IMPL_FACTS))
      return false;
   s->frames[++s->now.frames] = frame;
   s->cursor.element = script;
   s->cursor.frame = s->now.frames;
   return true;
}

/* The node of a trie that the next letter from `*at` on leads to, or 0. */
static uint32_t
$_impl_follow(uint32_t node, const char *line, uint32_t *at)
{
   const uint32_t edges = $_impl_trie_at(node).edges;

   *at = $_impl_skip_blanks(line, *at);
   for (uint32_t i = 0; line[*at] && i < $_impl_length(edges); i += 2) {
      if ($_impl_nth(edges, i) == (unsigned char)$_impl_lower(line[*at])) {
         ++*at;
         return $_impl_nth(edges, i + 1);
      }
   }
   return 0;
}

/* The least row of a node, from `from` on, whose text starts as the line does; at most `least`. */
static uint32_t
$_impl_least_start(const struct $_impl_search *s, uint32_t node, uint32_t from, uint32_t least)
{
   const uint32_t starts = $_impl_trie_at(node).starts;

   for (uint32_t i = 0; i < $_impl_length(starts); i += $$_IMPL_TRIE_START_WORDS) {
      const struct $_impl_trie_start start = $_impl_trie_start_at(starts + 1 + i);

      if (start.row >= from && start.row < least &&
          $_impl_stands_at($_impl_current_line(s), s->cursor.at, $_impl_letters_at(start.at, start.len)))
         return start.row;
   }
   return least;
}

/* The least row from `from` on whose text may stand at the cursor, by the trie at `root`. */
static uint32_t
$_impl_next_start(const struct $_impl_search *s, uint32_t root, uint32_t from)
{
   const char *line = $_impl_current_line(s);
   uint32_t least = $$_IMPL_NOTHING, at = s->cursor.at;

   for (uint32_t node = root; node; node = $_impl_follow(node, line, &at)) {
      const uint32_t crowd = $_impl_trie_at(node).crowd;

      /* Many rows that start alike are told apart by a string that each has somewhere. */
      least = $_impl_least_start(s, crowd ? crowd : node, from, least);
      for (uint32_t first = s->cursor.at; crowd && line[first]; first++) {
         for (uint32_t end = first, inner = crowd; (inner = $_impl_follow(inner, line, &end)) != 0;)
            least = $_impl_least_start(s, inner, from, least);
      }
   }
   return least;
}

/* What is settled of the key of `row`, as far as that may rule out texts. */
static struct $_impl_bits
$_impl_key_for_text(struct $_impl_search *s, uint32_t row)
{
   if ($_impl_operation(row) != $$_IMPL_OPERATION_ROW || s->job->purpose == $$_IMPL_SPELL)
      return $_impl_unsure;

   const struct $_impl_bits known = $_impl_read_key(s, row, false);

   /* To explain, a row that another operand rules out must still be read, so that they conflict. */
   if (s->job->notes && $_impl_has_flag($_impl_a(row), $$_IMPL_NODE_READS_SLOT))
      return $_impl_unsure;
   return known;
}

static inline bool
$_impl_admits(uint32_t row, uint32_t index, struct $_impl_bits key)
{
   return key.state != $$_IMPL_SOME ||
          $_impl_next_key($_impl_pattern_of(row, index).keys, 0, key) != $$_IMPL_NOTHING;
}

static uint32_t
$_impl_next_text(struct $_impl_search *s, const struct $_impl_point *point)
{
   const struct $_impl_choice choice = $_impl_choice_at(point->other);
   const struct $_impl_bits key = choice.is_opcode ? $_impl_unsure : $_impl_key_for_text(s, point->term);

   for (uint32_t index = point->next;; index++) {
      if (point->among == $$_IMPL_AMONG_TRIE_TEXTS)
         index = $_impl_next_start(s, choice.trie, index);
      if (index >= $_impl_length(choice.scripts))
         return $$_IMPL_NOTHING;
      if ($_impl_admits(point->term, index, key))
         return index;
   }
}

static inline bool
$_impl_has_several(uint64_t rows)
{
   return (rows & (rows - 1)) != 0;
}

/* The lowest row of a set that has any. */
static inline uint32_t
$_impl_first_row(uint64_t rows)
{
   uint32_t index = 0;

   while (!(rows >> index & 1))
      index++;
   return index;
}

/* The rows of a choice of up to 64 that the line and the bits so far leave open. */
static uint64_t
$_impl_open_rows(struct $_impl_search *s, uint32_t row, struct $_impl_choice choice)
{
   const char *line = $_impl_current_line(s);
   const char next = $_impl_lower(line[$_impl_skip_blanks(line, s->cursor.at)]);
   /* Each ASCII character has a byte, which numbers one of the sets after those. */
   const uint32_t letter = next ? $_impl_min((unsigned char)next, 127) : (uint32_t)' ';
   const uint32_t set = $_impl_program[choice.first + letter / 4] >> letter % 4 * 8 & 0xff;
   uint64_t rows = $_impl_pair_at(choice.first + 32 + 2 * set);

   if (!$_impl_has_several(rows))
      return rows;
   for (uint32_t i = 0; i < 64 && rows >> i; i++) {
      const struct $_impl_element first = $_impl_element_at($_impl_nth(choice.scripts, i));

      if (rows >> i & 1 && first.step == $$_IMPL_STEP_ONLY_LITERAL &&
          !$_impl_stands_at(line, s->cursor.at, $_impl_letters_at(first.a, first.b)))
         rows ^= UINT64_C(1) << i;
   }
   if (!$_impl_has_several(rows))
      return rows;

   const struct $_impl_bits key = $_impl_key_for_text(s, row);

   for (uint32_t i = 0; i < 64 && rows >> i; i++) {
      if (rows >> i & 1 && !$_impl_admits(row, i, key))
         rows ^= UINT64_C(1) << i;
   }
   return rows;
}

static inline enum $_impl_next
$_impl_go_on(bool has_matched)
{
   return has_matched ? $$_IMPL_MATCH : $$_IMPL_BACKTRACK;
}

static inline enum $_impl_next
$_impl_choose_text(struct $_impl_search *s, enum $_impl_among among, uint32_t term, uint32_t record,
                   uint64_t rows)
{
   struct $_impl_point point = $_impl_point_of(among, term, record);

   point.rows = rows;
   return $_impl_choose(s, point, s->cursor.statement);
}

/* Goes into the only row of a choice that is open, or else begins to go through them. */
static enum $_impl_next
$_impl_match_choice(struct $_impl_search *s, uint32_t row, uint32_t record)
{
   const struct $_impl_choice choice = $_impl_choice_at(record);

   if (choice.is_opcode) {
      $_impl_note(s, $$_IMPL_UNKNOWN, $_impl_stretch(s, s->cursor.at, s->cursor.at), 0);
      return $_impl_choose_text(s, $$_IMPL_AMONG_TRIE_TEXTS, row, record, 0);
   }
   /* The site may have settled the row. */
   if ($_impl_operation(row) == $$_IMPL_OPERATION_CONST)
      return $_impl_go_on($_impl_begin_text(s, row, record, $_impl_program[$_impl_a(row)]));
   if ($_impl_operation(row) == $$_IMPL_OPERATION_NONE)
      return $$_IMPL_BACKTRACK;
   if ($_impl_length(choice.scripts) == 1)
      return $_impl_go_on($_impl_begin_text(s, row, record, 0));
   if (s->job->notes || s->has_spellings)
      return $_impl_choose_text(s, $$_IMPL_AMONG_ALL_TEXTS, row, record, 0);
   if (!choice.first)
      return $_impl_choose_text(s, $$_IMPL_AMONG_TRIE_TEXTS, row, record, 0);

   const uint64_t rows = $_impl_open_rows(s, row, choice);

   if ($_impl_has_several(rows))
      return $_impl_choose_text(s, $$_IMPL_AMONG_FEW_TEXTS, row, record, rows);
   return $_impl_go_on(rows && $_impl_begin_text(s, row, record, $_impl_first_row(rows)));
}

static enum $_impl_next
$_impl_match_symbol(struct $_impl_search *s, uint32_t term, uint32_t symbols)
{
   const struct $_impl_bits known = $_impl_evaluate(s, term, false);

   for (uint32_t i = 0; i < $_impl_length(symbols) / $$_IMPL_SYMBOL_WORDS; i++) {
      const struct $_impl_symbol symbol = $_impl_nth_symbol(symbols, i);

      if (known.state == $$_IMPL_SOME && $_impl_equal(known.value, $_u128_of(symbol.value, 0)))
         return $_impl_go_on($_impl_match_literal(s, symbol.at, symbol.len));
   }
   return $_impl_choose_text(s, $$_IMPL_AMONG_SYMBOLS, term, symbols, 0);
}

