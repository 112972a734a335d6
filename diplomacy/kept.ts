/** Works each answer out once. Our values never change, so an answer lasts as long as what it was made from. */
export function kept<Part extends object, Answer extends object>(
  work: (part: Part) => Answer,
): (part: Part) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part) => {
    let answer = answers.get(part);
    if (!answer) {
      answer = work(part);
      answers.set(part, answer);
    }
    return answer;
  };
}
