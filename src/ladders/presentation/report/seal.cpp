#include "ladders/presentation/report/seal.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>

namespace ladders {
namespace {

constexpr std::string_view footer_opening = "\n<footer";
constexpr std::string_view footer_words = ">Made by Ladders ";

}  // namespace

std::string sealed(std::string page) {
  boost::crc_32_type checksum;
  checksum.process_bytes(page.data(), page.size());
  page.insert(page.rfind(footer_words),
              fmt::format(R"( data-checksum="{:08x}")", checksum.checksum()));
  return page;
}

bool is_untouched_report(std::string_view page) {
  const auto words = page.rfind(footer_words);
  const auto tag = page.rfind(footer_opening, words);
  if (words == std::string_view::npos || tag == std::string_view::npos) return false;
  const auto seal = tag + footer_opening.size();
  return seal == words || sealed(std::string(page).erase(seal, words - seal)) == page;
}

}  // namespace ladders
