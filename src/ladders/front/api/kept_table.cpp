// A table's file has a first line, some text that says what it is of, the figures as this machine
// holds them, their error, and a checksum.

#include "ladders/front/api/kept_table.hpp"

#include <bit>
#include <fstream>

#include "ladders/base/words/names.hpp"
#include "ladders/files/saving/whole_file.hpp"
#include "ladders/ladders.hpp"
#include "ladders/solving/tiles/tile_table.hpp"

namespace ladders {
namespace {

constexpr std::string_view first_line = "Ladders table: a solved race, which can be made again\n";

/// All that the figures and their places depend on.
std::string heading_of(Game game, const TileTable& table) {
  game.name.clear();
  game.captions.clear();
  game.columns.reset();
  game.shape.reset();
  return fmt::format("{}version {}, {} figures\nstrategies {}, {}\nsquares {}\n{}", first_line,
                     version(), table.figure_count(), name_of(strategy_of(game, 0)),
                     name_of(strategy_of(game, 1)),
                     fmt::join(table.layout().numbering().squares(), " "), game.to_toml());
}

std::uint64_t checksum_of(const TileTable& table) {
  constexpr std::uint64_t odd_factor = 0x9e3779b97f4a7c15;
  auto sum = std::bit_cast<std::uint64_t>(table.error);
  for (const FigureArray& stage : table.figures) {
    for (const double figure : stage.span())
      sum = std::rotl(sum, 1) + odd_factor * std::bit_cast<std::uint64_t>(figure);
  }
  return sum;
}

template <class Item>
bool read_into(std::istream& in, std::span<Item> items) {
  return !in.read(reinterpret_cast<char*>(items.data()), std::ssize(std::as_bytes(items))).fail();
}

template <class Item>
void write_out(std::ostream& out, std::span<Item> items) {
  out.write(reinterpret_cast<const char*>(items.data()), std::ssize(std::as_bytes(items)));
}

void require_table_or_nothing(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) return;
  std::string start(first_line.size(), '\0');
  std::ifstream in;
  if (std::filesystem::is_regular_file(file, error)) in.open(file, std::ios::binary);
  read_into(in, std::span(start));
  // One that is cut short within its first line is a table too.
  if (!in.is_open() || !first_line.starts_with(std::string_view(start).substr(0, in.gcount())))
    fail("`table`: {} is not a table that Ladders made, so it is left as it is; name another file",
         in_quotes(file.string()));
}

bool load(std::istream& in, const std::string& heading, TileTable& table, Work& work) {
  std::string found(heading.size(), '\0');
  if (!read_into(in, std::span(found)) || found != heading) return false;
  table.allocate();
  for (const FigureArray& stage : table.figures) {
    work.progress("Reading the table", -1);
    if (!read_into(in, stage.span())) return false;
  }
  std::uint64_t checksum = 0;
  return read_into(in, std::span(&table.error, 1)) && read_into(in, std::span(&checksum, 1)) &&
         checksum == checksum_of(table);
}

void save(std::ostream& out, const std::string& heading, const TileTable& table, Work& work) {
  out << heading;
  for (const FigureArray& stage : table.figures) {
    work.progress("Writing the table", -1);
    write_out(out, stage.span());
  }
  const std::uint64_t checksum = checksum_of(table);
  write_out(out, std::span(&table.error, 1));
  write_out(out, std::span(&checksum, 1));
}

}  // namespace

TableKeeper keeper_in(const std::filesystem::path& file, const Game& game, Work& work) {
  require_table_or_nothing(file);
  const auto load_table = [file, game, &work](TileTable& table) {
    std::ifstream in(file, std::ios::binary);
    if (load(in, heading_of(game, table), table, work)) return true;
    try {
      require_writable(file);
    } catch (const WriteError& error) {
      fail("`table`: {}", error.what());
    }
    if (in.is_open())
      work.warn(
          message("`table`: {} is cut short or damaged, or is of another game, strategy or "
                  "version, so it is made again",
                  in_quotes(file.string())));
    return false;
  };
  const auto save_table = [file, game, &work](const TileTable& table) {
    // The answer has been found, and is not to be lost with its table.
    try {
      require_table_or_nothing(file);
      write_whole_files(
          {{file, [&](std::ostream& out) { save(out, heading_of(game, table), table, work); }}});
    } catch (const WriteError& error) {
      work.warn(message("`table` is not kept: {}", error.what()));
    } catch (const InputError& error) {
      work.warn(reason(error));
    }
  };
  return {load_table, save_table};
}

}  // namespace ladders
