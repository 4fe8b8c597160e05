#pragma once

#include <memory>
#include <tuple>

#include "ladders/markov/linear/system.hpp"

namespace ladders {

/// A chain and the linear systems on it. Each is set up when it is first asked for, and is then
/// shared by all who ask. For one thread at a time; the chain must outlive it.
class SolvedChain {
 public:
  SolvedChain(const Chain& chain, Work& work, SystemOptions options = {})
      : chain_(chain), work_(work), options_(options) {}
  SolvedChain(const SolvedChain&) = delete;
  SolvedChain& operator=(const SolvedChain&) = delete;

  const Chain& chain() const { return chain_; }
  Work& work() const { return work_; }

  /// The equations of a walk for as long as it stays `inside`. If they have yet to be set up, no
  /// elimination for that may take over `max_work` multiplications. Throws as `System` does.
  template <class T>
  std::shared_ptr<System<T>> among(const Flags& inside, double max_work = infinity) {
    auto& systems = std::get<Systems<T>>(among_);
    for (const auto& system : systems) {
      if (system->inside() == inside) return system;
    }
    SystemOptions limited = options_;
    limited.max_work = std::min(max_work, options_.max_work);
    systems.push_back(std::make_shared<System<T>>(chain_, inside, work_, limited));
    systems.back()->allow_work(options_.max_work);
    return systems.back();
  }

  /// The equations of the steps in the middle of a turn, of which there must be some.
  template <class T>
  System<T>& within_turn() {
    auto& system = std::get<std::unique_ptr<System<T>>>(within_turn_);
    if (!system) {
      system =
          std::make_unique<System<T>>(chain_, negated(chain_.begins_turn), work_,
                                      SystemOptions{.may_underflow = true, .goal = trusted_error});
    }
    return *system;
  }

  /// Frees the memory of the systems `among` gave in doubles, once those have proved too narrow.
  void forget_doubles() { std::get<Systems<double>>(among_).clear(); }

 private:
  template <class T>
  using Systems = std::vector<std::shared_ptr<System<T>>>;

  const Chain& chain_;
  Work& work_;
  SystemOptions options_;
  std::tuple<Systems<double>, Systems<Wide>, Systems<Rational>> among_;
  std::tuple<std::unique_ptr<System<double>>, std::unique_ptr<System<Rational>>> within_turn_;
};

}  // namespace ladders
