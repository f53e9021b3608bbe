#include "boundary.hpp"
#include "practice/exercises/arc_exercise.hpp"
#include "practice/exercises/audit_exercise.hpp"
#include "practice/exercises/climb_exercise.hpp"
#include "practice/exercises/pruning_exercise.hpp"
#include "practice/exercises/puzzle.hpp"
#include "practice/exercises/search_exercise.hpp"
#include "practice/route/answer_text.hpp"
#include "route_values.hpp"
#include "side.hpp"

namespace searchlight::wasm {
namespace {

using practice::Puzzle;

enum class Kind : std::uint8_t {
  kRoute,
  kAudit,
  kAlphaBeta,
  kArcs,
  kClimb,
  kConnectFour,
  kPushFour
};
constexpr auto names_of(Kind /*tag*/) {
  return names("route", "audit", "alphabeta", "arcs", "climb", "connect4", "push4");
}

enum class Form : std::uint8_t { kOrder, kTree };
constexpr auto names_of(Form /*tag*/) {
  return names("order", "tree");
}

practice::PruningExercise pruning_exercise(const Request& options, const std::string& text) {
  const game::tree::Conventions usual;
  return {text,
          options.choice("root", Side::kMax) == Side::kMax,
          {.cut = options.choice("cut", usual.cut),
           .direction = options.choice("direction", usual.direction)}};
}

/// Calls `use` with the exercise of the request's `kind`, whose problem is `text`.
val with_exercise(const Request& request, const std::string& text, auto use) {
  switch (request.choice<Kind>("kind")) {
    case Kind::kRoute:
      return use(practice::SearchExercise{text, route_conventions_of(request.object("search")),
                                          request.choice("asks", Form::kOrder) == Form::kTree});
    case Kind::kAudit:
      return use(practice::AuditExercise{text});
    case Kind::kAlphaBeta:
      return use(pruning_exercise(request.object("pruning"), text));
    case Kind::kArcs:
      return use(practice::ArcExercise{text});
    case Kind::kClimb:
      return use(practice::ClimbExercise{text, request.text("start", "")});
    case Kind::kConnectFour:
      return use(Puzzle<connect4::Game>{text});
    default:
      return use(Puzzle<push4::Game>{text});
  }
}

val generate(const Request& request) {
  constexpr int kMostVariants = 1'000'000;
  const practice::Recipe recipe{request.integer("level", 1, practice::kLevels, 1),
                                request.choice("feature", practice::Feature::kAny)};
  Random random(request.seed(), request.integer("variant", 0, kMostVariants, 0));
  return with_exercise(request, "", [&]<class E>(const E& like) {
    if constexpr (std::same_as<E, practice::SearchExercise>) {
      return object({{"text", E::generate(recipe, like.conventions, random).text}});
    } else if constexpr (std::same_as<E, practice::PruningExercise>) {
      return object({{"text", E::generate(recipe, like, random).text}});
    } else if constexpr (std::same_as<E, practice::ClimbExercise>) {
      const E climb = E::generate(recipe, random);
      return object({{"text", climb.text}, {"start", climb.start}});
    } else {
      return object({{"text", E::generate(recipe, random).text}});
    }
  });
}

val pose(const Request& request) {
  return with_exercise(request, request.text("text"), [](const auto& exercise) {
    const practice::Question question = exercise.pose();
    return object({{"task", question.task},
                   {"rules", question.rules},
                   {"form", question.form},
                   {"solution", question.solution},
                   {"working", question.working}});
  });
}

std::string answer_of(const Request& request) {
  std::string answer = request.text("answer");
  if (answer.size() > practice::kLongestAnswer) {
    throw InputError(join("An answer may have at most ", practice::kLongestAnswer, " characters."));
  }
  return answer;
}

val mark(const Request& request) {
  return with_exercise(request, request.text("text"), [&](const auto& exercise) {
    const practice::Marking marking = exercise.mark(answer_of(request));
    const val points = array(marking.points, [](const practice::Point& point) {
      return object({{"isRight", point.is_right}, {"text", point.text}});
    });
    return object({{"marks", marking.marks.earned},
                   {"outOf", marking.marks.out_of},
                   {"points", points},
                   {"diagnosis", marking.diagnosis},
                   {"feedback", marking.feedback()}});
  });
}

val reply(const Request& request) {
  return with_exercise(request, request.text("text"), [&](const auto& exercise) -> val {
    if constexpr (requires { exercise.reply(""); }) {
      return to_js(exercise.reply(answer_of(request)));
    } else {
      throw InputError("Only a puzzle has an opponent to reply.");
    }
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  expose<generate>("practice_generate");
  expose<pose>("practice_pose");
  expose<mark>("practice_mark");
  expose<reply>("practice_reply");
}

}  // namespace searchlight::wasm
