/* Fits an instruction into one of its forms, which gives the line that the encoder matches. */

static inline struct $_impl_span
$_impl_span_to_end(const char *text)
{
   return text ? $_impl_span_of(text, strlen(text)) : $_impl_span_of("", 0);
}

/* Adds to a string that has room for `size` bytes, and says whether all has fitted. */
static inline bool
$_impl_append(char *text, size_t size, struct $_impl_span more)
{
   const size_t length = strlen(text), room = size - 1 - length;
   const size_t kept = more.length < room ? more.length : room;

   memcpy(text + length, more.text, kept);
   text[length + kept] = '\0';
   return kept == more.length;
}

static inline bool
$_impl_starts_with(struct $_impl_span word, struct $_impl_span start)
{
   return start.length <= word.length && memcmp(word.text, start.text, start.length) == 0;
}

static inline bool
$_impl_ends_with(struct $_impl_span word, struct $_impl_span end)
{
   return end.length <= word.length && memcmp(word.text + word.length - end.length, end.text, end.length) == 0;
}

/* The order of two strings in lower case. */
static inline int
$_impl_compare(struct $_impl_span a, struct $_impl_span b)
{
   for (size_t i = 0; i < a.length && i < b.length; i++) {
      if ($_impl_lower(a.text[i]) != $_impl_lower(b.text[i]))
         return (unsigned char)$_impl_lower(a.text[i]) - (unsigned char)$_impl_lower(b.text[i]);
   }
   return (a.length > b.length) - (a.length < b.length);
}

/* A line, and which `numbers` lines apply where. */
struct $_impl_composed {
   /* Its digits must fit in a big number. */
   char text[561];
   bool is_cut;
   /* Whether a form has put a prefix or a suffix on an operand. */
   bool is_completed;
   uint16_t rule_count;
   struct $_impl_rules rules[$$_IMPL_MOST];
};

static inline void
$_impl_write(struct $_impl_composed *composed, struct $_impl_span more)
{
   composed->is_cut |= !$_impl_append(composed->text, sizeof(composed->text), more);
}

static inline void
$_impl_begin_line(struct $_impl_composed *composed, uint32_t string)
{
   composed->text[0] = '\0';
   composed->is_cut = composed->is_completed = false;
   composed->rule_count = 0;
   $_impl_write(composed, $_impl_string_at(string));
}

/* The part of `word` from `at` up to the next dot after that. */
static inline struct $_impl_span
$_impl_part_at(struct $_impl_span word, size_t at)
{
   size_t end = at + 1;

   while (end < word.length && word.text[end] != '.')
      end++;
   return $_impl_span_of(word.text + at, end - at);
}

/* Where `modifier` stands in a string of them, each with its dot; nothing if it does not. */
static inline size_t
$_impl_rank(struct $_impl_span order, struct $_impl_span modifier)
{
   for (size_t at = 0; at < order.length; at += $_impl_part_at(order, at).length) {
      if ($_impl_compare($_impl_part_at(order, at), modifier) == 0)
         return at;
   }
   return $$_IMPL_NOTHING;
}

/* Adds `word`. Those of its modifiers that `order` has change places, to be in that order. */
static void
$_impl_write_sorted(struct $_impl_composed *composed, struct $_impl_span word, struct $_impl_span order)
{
   struct $_impl_span sorted[$$_IMPL_MOST];
   size_t count = 0, written = 0;

   for (size_t at = 0; at < word.length && count < $$_IMPL_MOST; at += $_impl_part_at(word, at).length) {
      const struct $_impl_span part = $_impl_part_at(word, at);
      const size_t rank = $_impl_rank(order, part);
      size_t place = count;

      if (rank == $$_IMPL_NOTHING)
         continue;
      for (count++; place > 0 && $_impl_rank(order, sorted[place - 1]) > rank; place--)
         sorted[place] = sorted[place - 1];
      sorted[place] = part;
   }
   for (size_t at = 0; at < word.length; at += $_impl_part_at(word, at).length) {
      const struct $_impl_span part = $_impl_part_at(word, at);
      const bool moves = written < count && $_impl_rank(order, part) != $$_IMPL_NOTHING;

      $_impl_write(composed, moves ? sorted[written++] : part);
   }
}

static inline bool
$_impl_has_several_dots(const char *word)
{
   return strchr(word, '.') != strrchr(word, '.');
}

/* An instruction, and the search for its line. */
struct $_impl_composer {
   const struct $_asm *code;
   /* Its unit, or nothing for a word, and which of the unit's lines it is. */
   uint32_t unit, line;
   /* That line, in the first unit that it can be of. */
   struct $_impl_line place;
   struct $_impl_span mnemonic;
   const struct $_asm_operand *operands;
   /* How many operands there are, and how many of them are not left out. */
   size_t count, given;
   /* Whether any word has modifiers that may be out of order. */
   bool may_sort;
   /* How many different lines it has had, up to 2, and whether the best is spelled as it must be. */
   uint32_t offers;
   bool is_spelled;
   struct $_impl_composed best;
};

static bool
$_impl_spells(const struct $_impl_composer *c, const struct $_impl_composed *composed)
{
   struct $_impl_job job;

   for (uint32_t unit = 0; unit < $_impl_length($_impl_catalog().units); unit++) {
      if (c->unit != ($_impl_nth_unit(unit).opening ? unit : $$_IMPL_NOTHING))
         continue;

      const struct $_impl_line line = $_impl_nth_line(unit, c->line);
      const struct $_impl_statement statement = {
         composed->text, (const uint8_t *)composed->rules, composed->rule_count, 0, line.script, line.site,
      };

      $_impl_init_job(&job, c->code, $$_IMPL_SPELL);
      job.statements[job.statement_count++] = statement;
      $_impl_run_search(&job, $_impl_catalog().empty_shape);
      if (job.is_solved)
         return true;
   }
   return false;
}

/*
 * The best line is the first that is spelled right, or else the first. Most instructions have only
 * one. One that has the operands as they are given goes before the others, so that `12` is no `r12`
 * if it can be a number.
 */
static void
$_impl_offer(struct $_impl_composer *c, const struct $_impl_composed *composed)
{
   if (c->offers == 0) {
      c->best = *composed;
      c->offers = 1;
   }
   if (strcmp(composed->text, c->best.text) == 0)
      return;
   if (c->offers == 1)
      c->is_spelled = $_impl_spells(c, &c->best);
   c->offers = 2;

   const bool is_better = !c->is_spelled || (c->best.is_completed && !composed->is_completed);

   if (is_better && $_impl_spells(c, composed)) {
      c->best = *composed;
      c->is_spelled = true;
   }
}

static void
$_impl_write_piece(struct $_impl_composed *composed, struct $_impl_piece piece, struct $_impl_span word,
                   bool sorts)
{
   const struct $_impl_span prefix = $_impl_string_at(piece.prefix), suffix = $_impl_string_at(piece.suffix);
   const bool is_framed = prefix.length ? $_impl_starts_with(word, prefix) : $_impl_ends_with(word, suffix);

   $_impl_write(composed, $_impl_string_at(piece.separator));
   const uint16_t start = (uint16_t)strlen(composed->text);

   composed->is_completed |= !is_framed && piece.kind != $$_IMPL_PIECE_MNEMONIC;
   if (!is_framed)
      $_impl_write(composed, prefix);
   if (sorts)
      $_impl_write_sorted(composed, word, $_impl_string_at(piece.modifiers));
   else
      $_impl_write(composed, word);
   if (!is_framed)
      $_impl_write(composed, suffix);

   if ($_impl_length(piece.numbers) > 0 && composed->rule_count < $$_IMPL_MOST) {
      const struct $_impl_rules rules = {start, (uint16_t)strlen(composed->text), piece.numbers};

      composed->rules[composed->rule_count++] = rules;
   }
}

/* Offers the line of a form. `present` has a bit for each of its optional operands. */
static void
$_impl_offer_form(struct $_impl_composer *c, struct $_impl_form form, uint32_t present, bool sorts)
{
   const struct $_asm_operand *operand = c->operands;
   struct $_impl_composed composed;

   $_impl_begin_line(&composed, c->place.before);
   for (uint32_t i = 0; i < $_impl_length(form.pieces); i++) {
      const struct $_impl_piece piece = $_impl_piece_at($_impl_nth(form.pieces, i));

      $_impl_write(&composed, $_impl_string_at(piece.fixed));
      if (piece.kind == $$_IMPL_PIECE_MNEMONIC) {
         $_impl_write_piece(&composed, piece, c->mnemonic, sorts);
      } else if (piece.kind == $$_IMPL_PIECE_REQUIRED || present & 1) {
         while (!operand->text[0])
            operand++;
         $_impl_write_piece(&composed, piece, $_impl_span_to_end(operand++->text), sorts);
      }
      present >>= piece.kind == $$_IMPL_PIECE_OPTIONAL;
   }
   $_impl_write(&composed, $_impl_string_at(form.end));
   $_impl_write(&composed, $_impl_string_at(c->place.after));
   $_impl_offer(c, &composed);
}

/* Offers each choice of the optional operands of a form, with the modifiers as given and in order. */
static void
$_impl_offer_choices(struct $_impl_composer *c, struct $_impl_form form)
{
   uint32_t required = 0, optional = 0;

   for (uint32_t i = 0; i < $_impl_length(form.pieces); i++) {
      required += $_impl_piece_at($_impl_nth(form.pieces, i)).kind == $$_IMPL_PIECE_REQUIRED;
      optional += $_impl_piece_at($_impl_nth(form.pieces, i)).kind == $$_IMPL_PIECE_OPTIONAL;
   }
   for (uint32_t present = 0; present >> $_impl_min(optional, 8) == 0; present++) {
      if (c->is_spelled && !c->best.is_completed)
         return;
      if (required + $_impl_count_ones($_u128_of(present, 0)) != c->given)
         continue;
      $_impl_offer_form(c, form, present, false);
      if (c->may_sort)
         $_impl_offer_form(c, form, present, true);
   }
}

/* Offers the operands between commas, for a second spelling that no form has. */
static void
$_impl_offer_plainly(struct $_impl_composer *c, struct $_impl_span marks)
{
   struct $_impl_composed composed;
   const char *joint = " ";

   $_impl_begin_line(&composed, c->place.before);
   if (!$_impl_starts_with(c->mnemonic, marks))
      $_impl_write(&composed, marks);
   $_impl_write(&composed, c->mnemonic);
   for (size_t i = 0; i < c->count; i++) {
      if (c->operands[i].text[0]) {
         $_impl_write(&composed, $_impl_span_to_end(joint));
         $_impl_write(&composed, $_impl_span_to_end(c->operands[i].text));
         joint = ", ";
      }
   }
   $_impl_write(&composed, $_impl_string_at(c->place.after));
   $_impl_offer(c, &composed);
}

/* Where `stem` stands in a sorted list of stems, each with its forms and its least size; or 0. */
static uint32_t
$_impl_find_stem(uint32_t stems, struct $_impl_span stem)
{
   for (uint32_t low = 0, high = $_impl_length(stems) / 3; low < high;) {
      const uint32_t middle = (low + high) / 2;
      const int order = $_impl_compare($_impl_string_at($_impl_nth(stems, 3 * middle)), stem);

      if (order == 0)
         return stems + 1 + 3 * middle;
      if (order < 0)
         low = middle + 1;
      else
         high = middle;
   }
   return 0;
}

static inline bool
$_impl_is_punctuation(char c)
{
   return c > ' ' && c <= '~' && !$_impl_is_letter(c) && !$_impl_is_digit(c);
}

/* Finds the best line, and gives the fewest bytes that go with the mnemonic. */
static uint32_t
$_impl_compose(struct $_impl_composer *c)
{
   /* The punctuation that a mnemonic may start with, such as a mark for its unit. */
   struct $_impl_span marks = $_impl_span_of("", 0);
   const char *unmarked = c->mnemonic.text;
   bool is_phrase = false, has_form = false;
   uint32_t least = 0;

   c->may_sort = $_impl_has_several_dots(c->mnemonic.text);
   for (size_t i = 0; i < c->count; i++) {
      c->given += c->operands[i].text[0] != '\0';
      c->may_sort |= $_impl_has_several_dots(c->operands[i].text);
      is_phrase |= strchr(c->operands[i].text, ' ') != NULL;
   }
   while ($_impl_is_punctuation(*unmarked))
      unmarked++;

   for (size_t length = strlen(unmarked) + 1; length-- > 0;) {
      const uint32_t stem = $_impl_find_stem(c->place.stems, $_impl_span_of(unmarked, length));

      if (!stem)
         continue;
      least = least ? least : $_impl_program[stem + 2];
      for (uint32_t i = 0, forms = $_impl_program[stem + 1]; i < $_impl_length(forms); i++) {
         const struct $_impl_form form = $_impl_form_at($_impl_nth(forms, i));
         const struct $_impl_piece first = $_impl_piece_at($_impl_nth(form.pieces, 0));

         if (!has_form && first.kind == $$_IMPL_PIECE_MNEMONIC)
            marks = $_impl_string_at(first.prefix);
         has_form = true;
         $_impl_offer_choices(c, form);
      }
   }
   /* A string may hold several words, with those that a form would add. */
   if (is_phrase || c->offers == 0)
      $_impl_offer_plainly(c, marks);
   return least;
}

