#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/design_check.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/solving/search/design_plan.hpp"
#include "ladders/solving/search/design_search.hpp"

namespace ladders {
namespace {

constexpr CheckEffort rough_check{.budget = 1e7, .games = 20'000};
constexpr CheckEffort quick_check{.budget = 5e8, .games = 1'000'000};
/// About a minute.
constexpr CheckEffort patient_check{.budget = 1e11, .games = 1'000'000};

/// The finest tolerance that a sample of so many races can confirm with room to spare.
double tolerance_for_sample(const Goals& goals, std::int64_t games) {
  const double size = std::max(goals.mean.value_or(0), 2 * goals.stddev.value_or(0));
  return std::stod(fmt::format("{:.1g}", 5 * size / std::sqrt(games)));
}

Context without_warnings(Context context) {
  context.warn = nullptr;
  return context;
}

/// Searches by estimates, and checks what it finds. If the estimates prove wrong, as they do where
/// pieces meet, it corrects them and moves one jump at a time until a check agrees.
class Designer {
 public:
  Designer(const Game& game, const DesignOptions& options, const Context& context)
      : work_(context),
        on_best_(context.best_so_far),
        game_(game),
        options_(options),
        seed_(seed_or_fresh(options.seed)),
        problem_(plan_design(game, options, seed_, time_, without_warnings(work_.nested()))),
        goals_(problem_.goals),
        search_work_(without_warnings(work_.nested())),
        search_(problem_, seed_, time_, search_work_,
                [this](std::span<const Jump> jumps) { note_best(jumps); }) {}

  Design design() && {
    if (problem_.pieces_meet) allow_for_meetings();
    DesignSearch::Found found = search_.run();
    CheckedBoard best = check_even_if_stopped(found.jumps);
    if (found.score.meets_targets() && goals_.has_target()) refine(found, best);
    const bool is_reached = !goals_.has_target() || score_of(best).meets_targets();
    if (problem_.options.fractions) solve_in_fractions(best, goals_.players, work_);

    Design design{.game = best.game, .request = problem_.options, .seed = seed_};
    design.reached = is_reached;
    design.mean = best.mean;
    design.stddev = best.stddev;
    design.boards_tried = search_.boards_tried();
    design.is_tidy = is_tidy(Board(problem_.game_with(best.jumps)), options_.place);
    design.crossings = count_crossings(Board(best.game));
    design.share_over = best.share_over;
    if (best.sample) design.sample = {best.sample->games, best.sample->total_turns_ci95};
    if (goals_.players > 1)
      design.plays_for = aims_of_seats(best.game, goals_.players, PlaysFor::speed);
    design.request.mean = goals_.mean;
    design.request.tolerance = goals_.tolerance;
    add_advice(design);
    for (const std::string& warning : best.warnings) work_.warn(warning);
    warn_of_layout(design, found.standard);
    warn_of_targets(design);
    return design;
  }

 private:
  void note_best(std::span<const Jump> jumps) const {
    if (on_best_) on_best_(problem_.result_with(jumps));
  }

  Score score_of(const CheckedBoard& checked) const {
    return goals_.score(checked.figures, checked.doubt);
  }

  CheckedBoard check(std::span<const Jump> jumps, CheckEffort effort, Context context) {
    CheckedBoard checked =
        check_board(problem_, jumps, effort, seed_ + ++checks_, std::move(context));
    if (checked.sample && effort.games > rough_check.games && !problem_.options.tolerance)
      goals_.tolerance =
          std::max(goals_.tolerance, tolerance_for_sample(goals_, checked.sample->games));
    return checked;
  }

  /// Throws `Cancelled` when the time is up.
  CheckedBoard check_in_time(std::span<const Jump> jumps) {
    return check(jumps, effort_, time_.up_to(1, work_.nested()));
  }

  /// So that no board is lost to a check that is stopped.
  CheckedBoard check_even_if_stopped(std::span<const Jump> jumps) {
    try {
      CheckedBoard checked = check_in_time(jumps);
      require_confirmable_tolerance(checked);
      return checked;
    } catch (const Cancelled&) {
      return check(jumps, quick_check, {.threads = work_.nested().threads});
    }
  }

  void require_confirmable_tolerance(const CheckedBoard& checked) const {
    const double doubt =
        std::max(goals_.mean ? checked.doubt.mean : 0, goals_.stddev ? checked.doubt.stddev : 0);
    if (checked.sample && problem_.options.tolerance && doubt >= goals_.tolerance)
      fail<TooLarge>(
          "`tolerance`: this race is too large to solve, and {} cannot confirm a target to within "
          "{} turns; give `tolerance={}`, or leave it out",
          counted(checked.sample->games, "played race"), goals_.tolerance,
          tolerance_for_sample(goals_, checked.sample->games));
  }

  void allow_for_meetings() {
    const double loose = tolerance_for_sample(goals_, quick_check.games);
    // Up to here a race is solved in milliseconds, and so hundreds of boards can be checked.
    constexpr double few_positions = 2e4;
    const bool is_costly = std::pow(problem_.base.squares, goals_.players) > few_positions;
    if (is_costly && !problem_.options.tolerance)
      goals_.tolerance = std::max(goals_.tolerance, loose);
    if (goals_.tolerance >= loose) effort_ = quick_check;
    // The estimates are not worth following more closely than this.
    problem_.goals.tolerance = std::max(goals_.tolerance, loose) / 4;
    const auto& jumps = search_.first_jumps();
    problem_.correct(jumps, check(jumps, rough_check, work_.nested()).figures, search_work_);
  }

  void refine(DesignSearch::Found& found, CheckedBoard& best) {
    if (problem_.movable.total() == 0) return;
    problem_.goals.tolerance = 0;
    std::vector<Jump> jumps = found.jumps;
    Figures figures = best.figures;
    try {
      constexpr int nudges_at_a_standard = 60;
      for (int nudges = 1; !score_of(best).meets_targets() && search_.may_go_on(); ++nudges) {
        if (nudges % nudges_at_a_standard == 0) found.standard = search_.relaxed(found.standard);
        problem_.correct(jumps, figures, search_work_);
        jumps = search_.nudge(jumps, found.standard);
        CheckedBoard checked = check_in_time(jumps);
        figures = checked.figures;
        if (!(score_of(checked) < score_of(best))) continue;
        best = std::move(checked);
        note_best(jumps);
      }
    } catch (const Cancelled&) {
      return;
    }
  }

  /// What a person would ask next. A search that has been stopped goes without.
  void add_advice(Design& design) {
    try {
      if (!search_.may_go_on()) return;
      design.playing_times = playing_times_of(design, search_work_);
      if (!design.reached && problem_.is_kind() && goals_.mean)
        design.squares_that_would_do =
            size_that_would_do(game_, options_, design.mean.value(), seed_, search_work_);
    } catch (const Cancelled&) {
      return;
    }
  }

  void warn_of_layout(const Design& design, Standard standard) {
    if (design.is_tidy || problem_.options.layout == JumpLayout::any) return;
    if (design.game.squares > limits::numbered_squares) {
      work_.warn(fmt::format("the layout is not tidy, as only boards of up to {} squares are",
                             grouped(limits::numbered_squares)));
    } else if (!search_.fits_tidily()) {
      work_.warn(
          message("the layout is not tidy, as these jumps were not found to fit so; fewer jumps, "
                  "or a wider "
                  "`min_span` and `max_span`, may help"));
    } else if (standard <= Standard::tidy) {
      work_.warn(
          message("the layout is not tidy because of the jumps in `keep`; the new ones are"));
    } else {
      work_.warn(
          message("the layout is not tidy, as no tidy board that was tried met the goal; a wider "
                  "`tolerance` or other counts may help, and `layout=tidy` insists on one"));
    }
  }

  void warn_of_targets(const Design& design) {
    if (!problem_.options.tolerance && goals_.tolerance > usual_tolerance_)
      work_.warn(message(
          "pieces meet in this race, which makes it costly to solve, so `tolerance` is {} turns",
          goals_.tolerance));
    if (design.sample && std::isnan(design.mean.value()))
      work_.warn("some races on this board were too long to play out, so its figures are left out");
    if (design.reached) return;
    const std::string remedy =
        design.squares_that_would_do
            ? message("A kind board with `squares={}` would meet it", *design.squares_that_would_do)
            : message("More `seconds`, more jumps or a wider `tolerance` may reach it");
    work_.warn(
        fmt::format("the target was missed; this is the closest board found. {}{}", remedy,
                    problem_.is_kind() ? message(", and `layout=any` allows cruel boards") : ""));
  }

  Work work_;
  decltype(Context::best_so_far) on_best_;
  const Game& game_;
  const DesignOptions& options_;
  std::uint64_t seed_;
  TimeLimit time_{options_.seconds};
  /// Its goals steer the search, and `goals_` judge what that finds.
  DesignProblem problem_;
  Goals goals_;
  double usual_tolerance_ = goals_.tolerance;
  /// What it could warn of is about boards that are tried, and not about the result.
  /// It is made after the plan, so that the search has a moment before it can be stopped.
  Work search_work_;
  DesignSearch search_;
  CheckEffort effort_ = patient_check;
  std::uint64_t checks_ = 0;
};

}  // namespace

Design design(const Game& game, const DesignOptions& options, const Context& context) {
  require_finish(game, "design");
  return Designer(game, options, context).design();
}

template void write(std::ostream&, const Design&, Format, const WriteOptions&);

}  // namespace ladders
