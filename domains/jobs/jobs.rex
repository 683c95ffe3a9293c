domain jobs "Job adverts"

use common: title, location

entity {
  markup "JobPosting"
  cue en "apply now" | "apply for this job" | "job description" | "job type" | pt "candidatar-se" | es "inscribirme" | de "jetzt bewerben" | fr "postuler"
}

list { cards min_fit 1.2 }

attribute title {
  label en "job title" | "position title" | "title" | pt "cargo" | es "puesto" | de "Stellentitel" | fr "intitulé du poste"
}

base attribute company: text {
  label en "company" | "company name" | "employer" | "organization" | "organisation" | "recruiter" | "hiring company" | pt "empresa" | de "Unternehmen" | "Arbeitgeber" | fr "entreprise"
  weak label en "posted by" | "advertiser" | "agency"
  except en "size" | "profile" | "about" | "type" | "website"
  hint "company" | "employer" | "organization"
  markup "hiringOrganization"
  max_length 80
  example "Company: Northwind Ltd" -> "Northwind Ltd"
}

base attribute location {
  label en "job location" | "work location" | pt "local" | "local de trabalho" | de "Arbeitsort" | "Einsatzort" | fr "lieu"
  pattern en /^[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}, [A-Z]{2}$/
  example "Location: Warwick, RI" -> "Warwick, RI"
}

base attribute date_posted: date {
  label en "posted" | "date posted" | "posted on" | "posted date" | "posting date" | "post date" | "published" | "published on" | "date added" | "date" | pt "publicada em" | es "publicada" | de "veröffentlicht" | fr "publiée le"
  weak label en "last updated" | "updated" | "created"
  except en "start" | "closing" | "end" | "expir*"
  hint "posted" | "date posted" | "post date"
  markup "datePosted"
  example "Posted: 11-23-2010" -> "2010-11-23"
}
