/*
 * The search itself. Each fact remembers the choices that led to it, and a failure jumps back to the
 * latest of those that it rests on: a fourth register in one slot does not retry the slots before.
 */

/* Goes on with that statement, or after the last with the agenda. */
static enum $_impl_next
$_impl_begin_statement(struct $_impl_search *s, uint32_t number)
{
   if (number < s->job->statement_count) {
      const struct $_impl_cursor cursor = {number, 0, s->job->statements[number].script, 0};

      s->cursor = cursor;
      s->now.origin = $_impl_stretch(s, 0, 0);
      s->conflict = $_impl_levels_below(0);
      $_impl_add_level(&s->conflict, number);
      return $$_IMPL_MATCH;
   }
   if (s->job->purpose == $$_IMPL_SPELL)
      return $$_IMPL_SOLVED;
   s->has_read_lines = true;
   return !s->shape.size || $_impl_constrain_size(s) ? $$_IMPL_AGENDA : $$_IMPL_BACKTRACK;
}

/* Ends the text of a row, or else the line. */
static enum $_impl_next
$_impl_end_script(struct $_impl_search *s)
{
   if (s->cursor.frame) {
      const struct $_impl_frame *frame = &s->frames[s->cursor.frame];

      s->cursor.element = frame->outer.element;
      s->cursor.frame = frame->outer.frame;
      return $_impl_go_on($_impl_end_text(s, frame->row, frame->index, frame->outer.at));
   }

   const uint32_t at = $_impl_skip_blanks($_impl_current_line(s), s->cursor.at);

   if ($_impl_current_line(s)[at])
      return $_impl_go_on($_impl_refuse_syntax(s, at));
   return $_impl_begin_statement(s, s->cursor.statement + 1);
}

/* Scripts are the same wherever in a bundle a line stands, and some of their terms are not. */
static inline uint32_t
$_impl_at_site(const struct $_impl_search *s, uint32_t term)
{
   const uint32_t site = s->job->statements[s->cursor.statement].site;

   return term & $$_IMPL_BY_SITE ? $_impl_nth($_impl_site_at(site).terms, term - $$_IMPL_BY_SITE) : term;
}

/* Matches the next element of the script. */
static enum $_impl_next
$_impl_match(struct $_impl_search *s)
{
   const struct $_impl_element element = $_impl_element_at(s->cursor.element);
   const uint32_t a = $_impl_at_site(s, element.a), b = $_impl_at_site(s, element.b);

   s->cursor.element += $$_IMPL_ELEMENT_WORDS;
   switch (element.step) {
   case $$_IMPL_STEP_END:
      return $_impl_end_script(s);
   case $$_IMPL_STEP_LITERAL:
   case $$_IMPL_STEP_ONLY_LITERAL:
      return $_impl_go_on($_impl_match_literal(s, a, b));
   case $$_IMPL_STEP_CHOICE:
      return $_impl_match_choice(s, a, b);
   case $$_IMPL_STEP_HOLE:
      if (s->has_spellings)
         return $_impl_choose_text(s, $$_IMPL_AMONG_SPELLINGS, a, b, 0);
      return $_impl_go_on($_impl_match_hole(s, a, $_impl_hole_at(b)));
   case $$_IMPL_STEP_SYMBOL:
      return $_impl_match_symbol(s, a, b);
   case $$_IMPL_STEP_DEFAULT:
      if (!$_impl_add_default(s, a, b) && s->job->purpose != $$_IMPL_SPELL)
         $_impl_add_task(s, $$_IMPL_GIVE_DEFAULT, a, b);
      return $$_IMPL_MATCH;
   case $$_IMPL_STEP_WARN:
      if ($_impl_has_room(s, s->now.warnings, $$_IMPL_TASKS))
         s->warnings[s->now.warnings++] = a;
      return $$_IMPL_MATCH;
   case $$_IMPL_STEP_PINS:
      return $$_IMPL_MATCH;
   case $$_IMPL_STEP_JUMP:
      s->cursor.element = a;
      return $$_IMPL_MATCH;
   default:
      return $$_IMPL_BACKTRACK;
   }
}

static inline uint32_t
$_impl_if_below(uint32_t option, uint32_t count)
{
   return option < count ? option : $$_IMPL_NOTHING;
}

/* The least option of a choice that has not been tried. */
static uint32_t
$_impl_next_option(struct $_impl_search *s, const struct $_impl_point *point)
{
   uint32_t from = point->next;

   switch (point->among) {
   case $$_IMPL_AMONG_FEW_TEXTS:
      return from < 64 && point->rows >> from ? from + $_impl_first_row(point->rows >> from) : $$_IMPL_NOTHING;
   case $$_IMPL_AMONG_TRIE_TEXTS:
   case $$_IMPL_AMONG_ALL_TEXTS:
      return $_impl_next_text(s, point);
   case $$_IMPL_AMONG_SYMBOLS:
      return $_impl_if_below(from, $_impl_length(point->other) / $$_IMPL_SYMBOL_WORDS);
   case $$_IMPL_AMONG_SPELLINGS:
      return from;
   case $$_IMPL_AMONG_ENTRIES:
      return $_impl_next_entry(s, point);
   case $$_IMPL_AMONG_ROWS:
      while (from < 64 && point->rows >> from & 1)
         from++;
      return $_impl_if_below(from, point->count);
   case $$_IMPL_AMONG_OWN_ROWS:
      return $_impl_next_own_row(s, point->term, from);
   case $$_IMPL_AMONG_KEYS:
      return $_impl_next_keys(s, point->term, point->other, from);
   case $$_IMPL_AMONG_DEFAULTS:
      return $_impl_if_below(from, 2);
   case $$_IMPL_AMONG_SIDES:
      return $_impl_if_below(from, 3);
   case $$_IMPL_AMONG_TRIALS:
      return $_impl_if_below(from, point->count + 1);
   case $$_IMPL_AMONG_WAYS:
      return point->count < $$_IMPL_WAYS ? $_impl_next_way(s, point->term, from) : $$_IMPL_NOTHING;
   default:
      return $$_IMPL_NOTHING;
   }
}

static enum $_impl_next
$_impl_take_option(struct $_impl_search *s, struct $_impl_point *point, uint32_t option)
{
   const uint32_t term = point->term, other = point->other;
   bool holds;

   switch (point->among) {
   case $$_IMPL_AMONG_SYMBOLS:
      return $_impl_go_on($_impl_take_symbol(s, term, $_impl_nth_symbol(other, option)));
   case $$_IMPL_AMONG_SPELLINGS:
      return $_impl_go_on($_impl_take_spelling(s, point, option));
   case $$_IMPL_AMONG_ENTRIES:
      holds = $_impl_take_entry(s, point, option);
      break;
   case $$_IMPL_AMONG_ROWS:
      holds = $_impl_take_table_row(s, term, option);
      break;
   case $$_IMPL_AMONG_OWN_ROWS:
      holds = $_impl_take_own_row(s, term, option);
      break;
   case $$_IMPL_AMONG_KEYS:
      holds = $_impl_take_keys(s, term, other, option);
      break;
   case $$_IMPL_AMONG_DEFAULTS:
      holds = option == 1 || $_impl_take_default(s, term, other);
      break;
   case $$_IMPL_AMONG_SIDES:
      if (option == 2)
         return $_impl_by_trial(s, term, $$_IMPL_NOTHING);
      holds = $_impl_take_side(s, term, option == 0 ? $_impl_b(term) : $_impl_a(term));
      break;
   case $$_IMPL_AMONG_TRIALS:
      holds = $_impl_take_trial(s, term, other, option);
      break;
   case $$_IMPL_AMONG_WAYS:
      point->count++;
      holds = $_impl_take_case(s, term, option);
      break;
   default:
      return $_impl_go_on($_impl_begin_text(s, term, other, option));
   }
   return holds ? $$_IMPL_AGENDA : $$_IMPL_BACKTRACK;
}

/* Takes the next option of the latest choice. */
static enum $_impl_next
$_impl_try_next(struct $_impl_search *s)
{
   struct $_impl_point *point = &s->points[s->point_count - 1];

   s->cursor = point->cursor;
   s->conflict = point->before;
   $_impl_add_level(&s->conflict, point->level);

   const uint32_t option = $_impl_next_option(s, point);

   if (option == $$_IMPL_NOTHING) {
      $_impl_add_levels(&s->conflict, &point->failures);
      s->point_count--;
      return $$_IMPL_BACKTRACK;
   }
   if (++s->attempt.steps > $$_IMPL_STEPS) {
      s->conflict = $_impl_levels_below(0);
      return $_impl_give_up(s, $$_IMPL_TOO_LARGE, 0);
   }
   point->next = option + 1;
   return $_impl_take_option(s, point, option);
}

/* Goes back to the latest choice that the failure rests on, and says whether there is one. */
static bool
$_impl_backjump(struct $_impl_search *s)
{
   for (; s->point_count > 0; s->point_count--) {
      struct $_impl_point *point = &s->points[s->point_count - 1];

      if ($_impl_has_level(&s->conflict, point->level)) {
         $_impl_add_levels(&point->failures, &s->conflict);
         $_impl_undo(s, &point->mark);
         return true;
      }
   }
   return false;
}

/* Makes one attempt, and says whether it has found bytes. They may not have the size it assumed. */
static bool
$_impl_make_attempt(struct $_impl_search *s, bool is_open, uint32_t size_index, bool may_prune)
{
   const uint32_t size = $_impl_nth(s->shape.sizes, 2 * size_index), defaults = s->shape.defaults;
   const struct $_impl_attempt attempt = {is_open, may_prune, false, false, size_index, size, 0, 0};
   const struct $_impl_mark start = {0, 0, 0, 0, 0, 0, s->job->statement_count, {0, 0, 0}};

   $_impl_undo(s, &start);
   s->point_count = 0;
   s->attempt = attempt;
   for (uint32_t i = 0; i < $_impl_length(defaults); i += 2)
      $_impl_add_default(s, $_impl_nth(defaults, i), $_impl_nth(defaults, i + 1));
   if (s->shape.size && size < s->job->least_size) {
      s->attempt.has_read_size = true;
      return false;
   }

   for (enum $_impl_next next = $_impl_begin_statement(s, 0); !s->is_full;) {
      if (next == $$_IMPL_MATCH)
         next = $_impl_match(s);
      else if (next == $$_IMPL_AGENDA)
         next = $_impl_do_task(s);
      else if (next == $$_IMPL_OPTION || (next == $$_IMPL_BACKTRACK && $_impl_backjump(s)))
         next = $_impl_try_next(s);
      else
         return next == $$_IMPL_SOLVED;
   }
   return false;
}

/* Tries each size that matters, smallest first, and says whether one has bytes. */
static bool
$_impl_try_sizes(struct $_impl_search *s, bool is_open)
{
   for (uint32_t i = 0; 2 * i < $_impl_length(s->shape.sizes) && !s->is_full; i++) {
      const bool has_bytes = $_impl_make_attempt(s, is_open, i, true) ||
                             (s->attempt.has_pruned && $_impl_make_attempt(s, is_open, i, false));

      if (!s->attempt.has_read_size)
         return has_bytes;
      if (has_bytes && (s->job->purpose == $$_IMPL_SPELL || s->solved_size == s->attempt.size))
         return true;
   }
   return false;
}

/* Hands the bytes of a search to its job, with the bits that they need in the program's pools. */
static void
$_impl_keep_solution(const struct $_impl_search *s, struct $_impl_job *job)
{
   for (uint32_t fact = 1; fact <= s->solved_facts; fact++) {
      const uint32_t cell = s->facts[fact].subject;
      uint32_t at = 0;

      if (cell < $$_IMPL_CELL || !$_impl_is_global($_impl_store_of(cell)))
         continue;
      while (at < job->entry_count && job->entries[at].cell != cell)
         at++;
      if (at == $$_IMPL_LINES) {
         job->is_too_large = true;
         return;
      }
      job->entries[at].cell = cell;
      job->entries[at].bits = s->facts[fact].bits;
      job->entry_count = $_impl_max(job->entry_count, at + 1);
   }
   memcpy(job->bytes, s->bytes, s->solved_size);
   job->size = s->solved_size;
   job->is_solved = true;
}

/* Searches for the bytes of the statements of a job, which have that shape. */
static void
$_impl_run_search(struct $_impl_job *job, uint32_t shape)
{
   struct $_impl_search s;
   bool has_rules = false;

   for (uint32_t i = 0; i < job->statement_count; i++)
      has_rules |= job->statements[i].rule_count > 0;

   /* Numbers are first read as a listing has them, and only then as the `numbers` lines allow. */
   for (int reading = 0; reading <= (int)has_rules; reading++) {
      memset(&s, 0, offsetof(struct $_impl_search, bytes));
      memset(&s.facts[0], 0, sizeof(s.facts[0]));
      s.job = job;
      s.shape = $_impl_shape_at(shape);
      s.has_spellings = reading == 1;
      s.table = $$_IMPL_NOTHING;

      /* The program's pools grow only if it cannot be done without. */
      const bool tries_closed = job->code->pool_size > 0 && !job->notes;

      if ((tries_closed && $_impl_try_sizes(&s, false)) || $_impl_try_sizes(&s, true))
         $_impl_keep_solution(&s, job);
      if (s.has_read_place)
         $_impl_see(job, $$_IMPL_SEES_HERE, 0);
      job->is_too_large |= s.is_full;
      if (job->is_solved || s.has_read_lines || s.is_full)
         return;
   }
}

static inline void
$_impl_init_job(struct $_impl_job *job, const struct $_asm *code, enum $_impl_purpose purpose)
{
   memset(job, 0, offsetof(struct $_impl_job, entries));
   job->code = code;
   job->purpose = purpose;
   job->notes = NULL;
   job->reach = UINT32_MAX;
}

/* How many of the first `count` statements are that line of their unit. */
static inline uint32_t
$_impl_count_at(const struct $_impl_job *job, uint32_t line, uint32_t count)
{
   uint32_t found = 0;

   for (uint32_t i = 0; i < count; i++)
      found += job->statements[i].line == line;
   return found;
}

static inline bool
$_impl_is_arranged(const struct $_impl_job *job, uint32_t unit, uint32_t counts)
{
   for (uint32_t line = 0; line < $_impl_length($_impl_nth_unit(unit).lines); line++) {
      const uint32_t given = $_impl_count_at(job, line, job->statement_count);

      if ($_impl_nth(counts, $_impl_nth_line(unit, line).slot) != given)
         return false;
   }
   return true;
}

/* Tries the statements as that word or bundle. */
static void
$_impl_solve_as(struct $_impl_job *job, uint32_t unit)
{
   const uint32_t arrangements = $_impl_nth_unit(unit).arrangements;

   for (uint32_t i = 0; i < $_impl_length(arrangements); i++) {
      const struct $_impl_arrangement found = $_impl_arrangement_at($_impl_nth(arrangements, i));

      if (!$_impl_is_arranged(job, unit, found.counts))
         continue;
      for (uint32_t j = 0; j < job->statement_count; j++) {
         struct $_impl_statement *statement = &job->statements[j];
         const uint32_t entries = $_impl_nth(found.places, statement->line);
         const uint32_t entry = $_impl_count_at(job, statement->line, j);

         statement->script = $_impl_nth(entries, 2 * entry);
         statement->site = $_impl_nth(entries, 2 * entry + 1);
      }
      if (job->smallest == 0)
         job->smallest = $_impl_nth($_impl_shape_at(found.shape).sizes, 0);
      $_impl_run_search(job, found.shape);
      return;
   }
}

/* Encodes the item at `at`, for a job that has not begun. */
static void
$_impl_solve(struct $_impl_job *job, uint32_t at)
{
   const struct $_impl_item item = $_impl_get_item(job->code, at);
   const uint8_t *next = job->code->buffer + at + sizeof(item) + item.room;

   while (next < job->code->buffer + at + item.length) {
      struct $_impl_stored stored;

      if (job->statement_count == $$_IMPL_LINES) {
         job->is_too_large = true;
         return;
      }
      memcpy(&stored, next, sizeof(stored));

      const uint8_t *rules = next + sizeof(stored);
      const uint8_t *text = rules + stored.rule_count * sizeof(struct $_impl_rules);
      const struct $_impl_statement statement = {(const char *)text, rules, stored.rule_count, stored.line, 0, 0};

      job->statements[job->statement_count++] = statement;
      next = text + stored.length + 1;
   }

   job->offset = item.offset;
   job->smallest = item.least;
   for (uint32_t unit = 0; unit < $_impl_length($_impl_catalog().units) && !job->is_solved; unit++) {
      if (item.unit == ($_impl_nth_unit(unit).opening ? unit : $$_IMPL_NOTHING))
         $_impl_solve_as(job, unit);
   }
}

