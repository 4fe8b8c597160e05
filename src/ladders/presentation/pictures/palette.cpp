#include "ladders/presentation/pictures/palette.hpp"

#include <array>

namespace ladders {
namespace {

void round_off(Color& color) {
  const auto channel = [&](int shift) { return color.rgb >> shift & 0xff; };
  const double brightness = 0.3 * channel(16) + 0.59 * channel(8) + 0.11 * channel(0);
  color = {brightness < 160 ? 0U : 0xffffffU};
}

void round_off(std::optional<Color>& color) {
  if (color) round_off(*color);
}

}  // namespace

const Palette& palette_of(Theme theme) {
  static const std::array palettes{
      Palette{
          .squares = {{0xfdf6e3}, {0xe3eef5}},
          .start = {0xcdebc8},
          .finish = {0xf7e57f},
          .lines = {0x7d8896},
          .accent = {0x2f4a66},
          .wood = {0xe0a94e},
          .dark_wood = {0x6b4413},
          .snakes = {colors::green, {colors::vermilion.rgb}, {colors::blue.rgb}, colors::purple},
          .snake_edge = colors::black},
      Palette{.squares = {{0xffe45c}, {0x8fdcff}, {0xffb8d0}, {0xaef08f}},
              .start = {0x5fe39a},
              .finish = {0xffab2e},
              .lines = colors::white,
              .accent = {0x4a23a8},
              .wood = {0xe08a2e},
              .dark_wood = {0x5a2d06},
              .snakes = {{0xe0262d}, {0x0b8f3c}, {0x7a35d1}, {0x1259d6}},
              .snake_edge = colors::black,
              .number_scale = 1.2,
              .jump_scale = 1.22},
      Palette{.squares = {colors::white},
              .start = colors::white,
              .finish = colors::white,
              .lines = colors::black,
              .accent = colors::black,
              .wood = colors::black,
              .dark_wood = colors::white,
              .snakes = {colors::black},
              .snake_edge = colors::white,
              // It becomes black, and white once it is paled.
              .seats = {{0x808080}},
              .path_dash = 0.08,
              .wood_share = 0.65}};
  return palettes.at(static_cast<std::size_t>(theme));
}

void make_black_and_white(Picture& picture) {
  const auto round_off_shape = [](auto& shape) {
    if constexpr (requires { shape.paint; }) {
      round_off(shape.paint.fill);
      round_off(shape.paint.stroke);
    } else if constexpr (requires { shape.halo; }) {
      round_off(shape.color);
      round_off(shape.halo);
    }
  };
  for (Drawable& shape : picture.shapes) std::visit(round_off_shape, shape);
}

Color paled(Color color, int parts) {
  std::uint32_t pale = 0;
  for (const int shift : {0, 8, 16})
    pale |= (((color.rgb >> shift & 0xff) + (parts - 1) * 0xff) / parts) << shift;
  return {pale};
}

}  // namespace ladders
