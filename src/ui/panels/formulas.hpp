#pragma once

#include <map>

#include "ui/controls/panel.hpp"

namespace emberscope {

/// The boxes in which formulas are typed, and what they hold while that is not yet a formula.
class FormulaBoxes {
 public:
  /// With examples and a list of names. `members` are of kSetting.
  void draw(const Panel& panel, const FormulaPair& members);

 private:
  struct Draft {
    std::string typed;
    std::string last_seen;  ///< The setting's text, by which a change from elsewhere shows.
    std::string mistake;
  };

  void box(const Panel& panel, const Setting& setting);
  void submit(const Panel& panel, const Setting& setting);
  void names_list(const Panel& panel, const Setting& setting);

  std::map<const Setting*, Draft> drafts_;
  const Setting* last_typed_in_ = nullptr;
};

}  // namespace emberscope
