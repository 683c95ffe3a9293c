kind: detail
url: https://jobs.example.com/jobs/6620
fields:
  title: Senior Data Engineer
  location: Providence, RI
  company: Tidewater Freight
  date_posted: "2024-03-04"
pairs:
  - [Company, Tidewater Freight]
  - [Location, "Providence, RI"]
  - [Job type, Full time]
  - [Posted, 03/04/2024]
  - [Closing date, 04/30/2024]
