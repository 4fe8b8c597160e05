#include "ladders/presentation/wording/changed_face.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

struct ChangedFace {
  int shown = 0;
  /// With their chances, given that it is shown.
  std::vector<Dice::Face> counts_as;
};

std::optional<ChangedFace> changed_face(const Game& game, Square square) {
  const auto own = game.dice_on.find(square);
  if (own == game.dice_on.end()) return std::nullopt;
  const Dice& dice = own->second;
  const Dice& usual = game.rules.dice;
  // `d6+1` is clearer as it is than as a 1 that counts as 7.
  const bool is_named = lowercase(dice.text()).find('d') != std::string::npos;
  if (is_named || !dice.options().empty() || !usual.options().empty()) return std::nullopt;
  std::vector<Dice::Face> lost = usual.faces();
  std::vector<Dice::Face> gained;
  for (const Dice::Face& face : dice.faces()) {
    const auto is_same = [&](const Dice::Face& other) {
      return other.value == face.value && other.probability == face.probability;
    };
    if (std::erase_if(lost, is_same) == 0) gained.push_back(face);
  }
  constexpr std::size_t most_values = 6;
  if (lost.size() != 1 || gained.size() > most_values) return std::nullopt;
  for (Dice::Face& face : gained) face.probability = face.probability / lost.front().probability;
  return ChangedFace{lost.front().value, std::move(gained)};
}

}  // namespace

std::optional<std::string> changed_face_phrase(const Game& game, Square square) {
  const auto change = changed_face(game, square);
  if (!change) return std::nullopt;
  const auto& faces = change->counts_as;
  const bool is_even = std::ranges::count(faces, faces.front().probability,
                                          &Dice::Face::probability) == std::ssize(faces);
  std::vector<std::string> values;
  values.reserve(faces.size());
  for (const auto& [value, chance] : faces)
    values.push_back(is_even ? std::to_string(value)
                             : fmt::format("{} (chance {})", value, chance_text(chance)));
  const bool are_squares =
      square == 0 && faces.front().value > 0 && faces.back().value <= last_square(game);
  return fmt::format("a roll of {} {} {}{}", change->shown, are_squares ? "goes to" : "counts as",
                     listed(values, "or"),
                     is_even && faces.size() > 1 ? ", with equal chances" : "");
}

std::optional<int> usual_roll(const Game& game, Square from, int value) {
  const auto change = changed_face(game, from);
  const bool is_changed = change && value != change->shown &&
                          std::ranges::count(change->counts_as, value, &Dice::Face::value) > 0;
  return is_changed ? std::optional(change->shown) : std::nullopt;
}

}  // namespace ladders
