#include "app/live/errands.hpp"

#include "emberscope/base/error.hpp"

namespace emberscope {

Errands::Errands(Notices& notices)
    : notices_(notices), worker_([boxes = boxes_](const std::stop_token& stop) {
        for (std::vector<Errand> batch; !(batch = boxes->errands.await(stop)).empty();) {
          for (const Errand& errand : batch) {
            try {
              if (Sequel sequel = errand()) boxes->sequels.post(std::move(sequel));
            } catch (const std::exception& failure) {
              boxes->sequels.post(
                  [what = std::string{failure.what()}] { throw Error("{}", what); });
            }
          }
        }
      }) {}

void Errands::send(Errand errand) { boxes_->errands.post(std::move(errand)); }

void Errands::run_sequels() {
  for (const Sequel& sequel : boxes_->sequels.take()) {
    try {
      sequel();
    } catch (const Error& error) {
      notices_.post(Notices::Kind::kProblem, error.what());
    }
  }
}

Problems Errands::finish() {
  Problems problems;
  worker_.request_stop();
  if (!worker_.ends_within(std::chrono::seconds{1})) {
    problems.emplace_back("the last changes may not be saved: reading or writing took too long");
  }
  for (const Sequel& sequel : boxes_->sequels.take()) attempt(problems, sequel);
  return problems;
}

}  // namespace emberscope
