#include "model/formulas/compiled_formula.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "emberscope/base/error.hpp"
#include "emberscope/base/noise.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

/// Those that `formula_functions` lists, in place of the library's, which differ between versions.
void define_functions(mu::Parser& parser) {
  using Math = mu::MathImpl<double>;
  parser.ClearFun();
  parser.DefineFun("sin", Math::Sin);
  parser.DefineFun("cos", Math::Cos);
  parser.DefineFun("tan", Math::Tan);
  parser.DefineFun("tanh", Math::Tanh);
  parser.DefineFun("atan2", Math::ATan2);
  parser.DefineFun("exp", Math::Exp);
  parser.DefineFun("abs", Math::Abs);
  parser.DefineFun("sign", Math::Sign);
  parser.DefineFun("min", Math::Min);
  parser.DefineFun("max", Math::Max);
  parser.DefineFun(
      "sqrt", +[](double x) { return std::sqrt(x); });
  parser.DefineFun(
      "log", +[](double x) { return std::log(x); });
  parser.DefineFun(
      "floor", +[](double x) { return std::floor(x); });
  parser.DefineFun(
      "fract", +[](double x) { return x - std::floor(x); });
  parser.DefineFun(
      "mod", +[](double x, double y) { return x - y * std::floor(x / y); });
  parser.DefineFun(
      "mix", +[](double x, double y, double share) { return x + (y - x) * share; });
  parser.DefineFun("noise", smooth_noise);
}

/// The library has strings and assignment too, which a formula has no use for.
void refuse_other_signs(std::string_view text) {
  constexpr std::string_view kAllowed =
      "abcdefghijklmnopqrstuvwxyz0123456789_. \t\r\n+-*/^(),<>=!?:&|";
  if (const std::size_t at = text.find_first_not_of(kAllowed); at != std::string_view::npos) {
    if (text[at] == '%') throw Error("for a remainder, write mod(a, b) and not %");
    throw Error("has a sign that formulas do not know, at '{}'", excerpt(text.substr(at)));
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view{"<>!="}.find(text[at]) != std::string_view::npos &&
        text.substr(at + 1).starts_with('=')) {
      ++at;
    } else if (text[at] == '=') {
      throw Error("takes only what comes after the =; to compare, write ==");
    }
  }
}

[[noreturn]] void explain(const mu::ParserError& error, const mu::Parser& parser) {
  const std::string& token = error.GetToken();
  switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN: {
      const std::string name = token.substr(0, token.find_first_not_of(parser.ValidNameChars()));
      if (name.empty()) break;
      if (parser.GetFunDef().contains(name)) throw Error("{0} needs brackets: {0}(x)", name);
      std::vector<std::string_view> known{"pi"};
      for (const auto& variable : parser.GetVar()) known.emplace_back(variable.first);
      for (const auto& function : parser.GetFunDef()) known.emplace_back(function.first);
      reject_name("value or function", name, std::move(known));
    }
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF: throw Error("ends too soon");
    case mu::ecMISSING_PARENS: throw Error("lacks a closing bracket");
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN: throw Error("needs * or another sign before '{}'", excerpt(token));
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP: throw Error("has a stray comma; decimals take a point");
    default: break;
  }
  throw Error("{}", lower_case(excerpt(error.GetMsg())));
}

}  // namespace

CompiledFormula::CompiledFormula(FormulaKind kind, std::string_view text)
    : signals_(signals().size()) {
  const std::string lower = lower_case(text);
  refuse_other_signs(lower);
  try {
    define_functions(parser_);
    define_names(kind);
    parser_.SetExpr(lower);
    parser_.Eval();  // Which is when it is parsed.
    if (parser_.GetNumResults() != 1) throw mu::ParserError{mu::ecUNEXPECTED_ARG_SEP};
  } catch (const mu::ParserError& error) {
    explain(error, parser_);
  }
}

void CompiledFormula::define_names(FormulaKind kind) {
  parser_.ClearConst();
  parser_.DefineConst("pi", std::numbers::pi);
  parser_.DefineVar("t", &seconds_);
  for (std::size_t i = 0; i < point_names(kind).size(); ++i)
    parser_.DefineVar(std::string{point_names(kind)[i].name}, &point_[i]);
  for (std::size_t i = 0; i < signals_.size(); ++i)
    parser_.DefineVar(std::string{signals()[i].entry.name}, &signals_[i]);
}

void CompiledFormula::begin_tick(double seconds, const SignalSource& source) {
  seconds_ = seconds;
  std::ranges::transform(signals(), signals_.begin(),
                         [&](const Signal& signal) { return signal.level(source); });
}

float CompiledFormula::at(const FormulaPoint& point) {
  constexpr double kLargest = 100;
  std::ranges::copy(point, point_.begin());
  const double value = parser_.Eval();
  return std::isfinite(value) ? real(std::clamp(value, -kLargest, kLargest)) : 0;
}

}  // namespace emberscope
