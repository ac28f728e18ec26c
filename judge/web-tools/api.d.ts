// The API's types under short global names, so that the page is checked against openapi.json.

import type { components } from "./generated/api.js";

type Schemas = components["schemas"];

declare global {
  type ErrorBody = Schemas["Error"];
  type Verdict = Schemas["Verdict"];
  type Me = Schemas["Me"];
  type User = Schemas["User"];
  type Token = Schemas["Token"];
  type ProblemSummary = Schemas["ProblemSummary"];
  type Problem = Schemas["Problem"];
  type SubmissionSummary = Schemas["SubmissionSummary"];
  type Submission = Schemas["Submission"];
  type Score = Schemas["Score"];
  type Result = Schemas["Result"];
  type CaseResult = Schemas["CaseResult"];
  type Rank = Schemas["Rank"];
  type Account = Schemas["Account"];
  type Login = Schemas["Login"];
  type Difficulty = Schemas["Difficulty"];
  type Editorial = Schemas["Editorial"];
  type Fault = Schemas["Fault"];
  type Failure = Schemas["Failure"];
  type Step = Schemas["Step"];
  type Search = Schemas["Search"];
  type Finding = Schemas["Finding"];
  type Group = Schemas["Group"];
  type Comparison = Schemas["Comparison"];
  type Curve = Schemas["Curve"];
  type Generation = Schemas["Generation"];
  type Reading = Schemas["Reading"];
  type Preview = Schemas["Preview"];
  type Plan = Schemas["Plan"];
  type ProblemSet = Schemas["ProblemSet"];
  type SetRow = Schemas["SetRow"];
  type SetCell = Schemas["SetCell"];
}
