/** Choosing a file is all it takes to see its preview. */

const chooser = document.querySelector("input[type=file]");

chooser?.addEventListener("change", () => {
  const [file] = chooser.files;
  // Saying so here spares a long upload over the venue's Wi-Fi.
  chooser.setCustomValidity(file?.size > Number(chooser.dataset.mostBytes) ? chooser.dataset.tooLarge : "");
  if (file) chooser.form.requestSubmit();
});
